//! `jlite lsp`: the library's analysis, served by the Language Server Protocol.

mod addresses;
mod folders;
mod positions;

mod server;

mod answers;

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};

use jlite::Ending;
use lsp_server::{Connection, ErrorCode, Message, Request, Response};
use serde_json::json;

use crate::system::output;
use server::Server;

const BUG: &str = "this is a bug in jlite, not in your program";

pub fn serve() -> Ending {
    let (connection, threads) = Connection::stdio();
    let ending = converse(&connection);
    drop(connection);
    // After any other fault, the thread that reads may be waiting still.
    let ending = match ending {
        Err(problem)
            if problem
                .downcast_ref()
                .is_none_or(|it| !lsp_server::ProtocolError::channel_is_disconnected(it)) =>
        {
            Err(problem)
        }
        ending => threads.join().map_err(Into::into).and(ending),
    };
    ending.unwrap_or_else(|problem| {
        output::complain(&jlite::printable(problem.to_string().as_bytes()));
        Ending::Failed
    })
}

fn converse(connection: &Connection) -> Result<Ending, Box<dyn Error>> {
    let (id, parameters) = connection.initialize_start()?;
    let about = json!({ "name": "jlite", "version": env!("CARGO_PKG_VERSION") });
    let greeting = json!({ "capabilities": answers::capabilities(), "serverInfo": about });
    connection.sender.send(Response::new_ok(id, greeting).into())?;
    let (mut server, mut ending) = (Server::new(&parameters), Ending::Failed);
    for message in &connection.receiver {
        let request = match message {
            Message::Request(request) => Some(request),
            Message::Notification(notice) if notice.method == "exit" => break,
            Message::Notification(notice) => {
                server.notice(&notice.method, notice.params);
                None
            }
            Message::Response(_) => None,
        };
        // While changes come faster than they are read, only the last is analysed.
        if request.is_some() || connection.receiver.is_empty() {
            let news = catch_unwind(AssertUnwindSafe(|| server.news()));
            for notice in news.inspect_err(|_| output::complain(BUG)).unwrap_or_default() {
                connection.sender.send(notice.into())?;
            }
        }
        let response = match request {
            Some(Request { id, .. }) if ending == Ending::Done => {
                Response::new_err(id, ErrorCode::InvalidRequest as i32, "shutting down".into())
            }
            Some(Request { id, method, .. }) if method == "shutdown" => {
                ending = Ending::Done;
                Response::new_ok(id, ())
            }
            Some(request) => respond(&mut server, request),
            None => continue,
        };
        connection.sender.send(response.into())?;
    }
    Ok(ending)
}

fn respond(server: &mut Server, Request { id, method, params }: Request) -> Response {
    let answer = catch_unwind(AssertUnwindSafe(|| answers::answer(server, &method, &params)));
    match answer.unwrap_or_else(|_| Err((ErrorCode::InternalError, BUG.into()))) {
        Ok(result) => Response { id, response_result: Ok(result) },
        Err((code, message)) => Response::new_err(id, code as i32, message),
    }
}
