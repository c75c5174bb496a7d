//! Which names a body assigns, and which of its local names are sure to have values at each point.

use crate::machine::eval::assignment::names_in;
use crate::machine::eval::body::{Body, Instruction};
use crate::machine::eval::words::Term;
use crate::machine::optimise::liveness::RegisterSet;
use crate::machine::runtime::Value;
use crate::name::Name;
use crate::syntax::Scope;

/// The names that an instruction assigns, as far as they are written out.
pub fn targets(body: &Body, instruction: &Instruction) -> Vec<(Name, Scope)> {
    if let Instruction::Next { slots: Some((item, index)), .. } = *instruction {
        return vec![(body.layout[item], Scope::Local), (body.layout[index], Scope::Local)];
    }
    let words = instruction.sentence().map_or(&[][..], |sentence| &sentence.words);
    let of_pair = |[(target, _), (copula, _)]: &[(Term, _); 2]| {
        let names = match (target, copula) {
            (Term::Target(reference), _) => vec![reference.name],
            (Term::Value(Value::Noun(text)), Term::Copula(_)) => names_in(text).ok()?.0,
            _ => return None,
        };
        let &Term::Copula(scope) = copula else { return None };
        Some(names.into_iter().map(move |name| (name, scope)))
    };
    words.array_windows().filter_map(of_pair).flatten().collect()
}

/// The instruction to which one may jump.
pub fn target_of(body: &Body, instruction: &Instruction) -> Option<usize> {
    use Instruction::{Case, Jump, JumpIfFalse, Next};
    let (Jump(to) | JumpIfFalse(to) | Next { exit: to, .. } | Case { otherwise: to, .. }) =
        instruction
    else {
        return None;
    };
    Some(body.instructions.len().min(*to))
}

/// For each instruction, and for the end, the slots that have been assigned on every way there.
pub fn surely_assigned(body: &Body) -> Vec<RegisterSet> {
    let slot = |(name, scope)| {
        body.layout.iter().position(|&other| other == name && scope == Scope::Local)
    };
    let assigned: Vec<RegisterSet> = (body.instructions.iter())
        .map(|instruction| RegisterSet::of(targets(body, instruction).into_iter().filter_map(slot)))
        .collect();
    let mut before = vec![RegisterSet::of(0..body.layout.len()); assigned.len() + 1];
    before[0] = RegisterSet::of(0..body.arguments);
    loop {
        let was = before.clone();
        for (address, instruction) in body.instructions.iter().enumerate() {
            let after = before[address].union(assigned[address]);
            let goes_on = !matches!(instruction, Instruction::Jump(_) | Instruction::Throw(_));
            for next in
                goes_on.then_some(address + 1).into_iter().chain(target_of(body, instruction))
            {
                before[next] = before[next].intersection(after);
            }
        }
        for guard in &body.guards {
            for handler in guard.on_error.into_iter().chain(guard.on_throw) {
                before[handler] = before[handler].intersection(before[guard.instructions.start]);
            }
        }
        if before == was {
            return before;
        }
    }
}
