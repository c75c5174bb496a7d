-- Uses the server as someone in Neovim would, with `jlite` on the PATH:
--   nvim --headless --clean -l editors/neovim/test.lua

dofile(vim.fs.joinpath(vim.fs.dirname(arg[0]), "jlite.lua"))

---@param what string
---@param observe fun(): any
---@param wanted any
local function expect(what, observe, wanted)
  local is_so = vim.wait(60000, function()
    return vim.deep_equal(observe(), wanted)
  end, 10)
  assert(is_so, ("%s: wanted %s, got %s"):format(what, vim.inspect(wanted), vim.inspect(observe())))
  io.write("ok: ", what, "\n")
end

--- Puts the cursor on the first of some text in a line, which is counted from 1.
---@param line integer
---@param text string
local function point_at(line, text)
  vim.api.nvim_win_set_cursor(0, { line, assert(vim.fn.getline(line):find(text, 1, true)) - 1 })
end

---@param method vim.lsp.protocol.Method.ClientToServer.Request
---@return any
local function ask(method)
  local parameters = vim.lsp.util.make_position_params(0, "utf-16")
  local _, response = next(assert(vim.lsp.buf_request_sync(0, method, parameters, 60000)))
  return assert(response).result
end

---@param buffer integer
---@param line integer
---@return fun(): string
local function line_of(buffer, line)
  return function()
    return vim.api.nvim_buf_get_lines(buffer, line - 1, line, true)[1]
  end
end

---@return string[]
local function underlined()
  return vim.tbl_map(function(found)
    return vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col)
  end, vim.diagnostic.get(0))
end

local folder = vim.fn.tempname() .. " é"
vim.fn.mkdir(folder .. "/.git", "p")
vim.fn.writefile({ "NB. The average.", "mean =: +/ % #" }, folder .. "/statistics.ijs")
vim.fn.writefile({
  "load 'statistics.ijs'\r",
  "report =: {{\r",
  "if. # y do.\r",
  "'😀 漢' ; (mean y - 1\r",
  "end.\r",
  "}}\r",
}, folder .. "/main.ijs")
vim.cmd.edit(vim.fn.fnameescape(folder .. "/main.ijs"))
local main = vim.api.nvim_get_current_buf()

expect("a diagnostic after wide characters, with CRLF", underlined, { "(" })
point_at(4, "(")
vim.lsp.buf.code_action({ apply = true })
expect("its quick fix", line_of(main, 4), "'😀 漢' ; (mean y - 1)")
expect("no diagnostic once it is mended", underlined, {})

point_at(4, "-")
expect("hover on a primitive", function()
  return ask("textDocument/hover").contents.value:match("^[^\n]*")
end, "Here it is `x - y`, **Minus**.")
point_at(4, "mean")
expect("hover on a name from another script", function()
  return ask("textDocument/hover").contents.value:match("```\n(.*)\n```")
end, "NB. The average.\nmean =: +/ % #")
expect("a colour by part of speech", function()
  return vim.tbl_get(vim.lsp.semantic_tokens.get_at_pos() or {}, 1, "type")
end, "function")
point_at(4, "n y")
expect("completion", function()
  return vim.tbl_get(ask("textDocument/completion"), 1, "label")
end, "mean")
expect("the outline", function()
  return vim.tbl_get(ask("textDocument/documentSymbol"), 1, "name")
end, "report")

local references = 0
vim.lsp.buf.references(nil, {
  on_list = function(list)
    references = #list.items
  end,
})
expect("references", function()
  return references
end, 2)

vim.lsp.buf.format({ timeout_ms = 60000 })
expect("formatting", line_of(main, 4), "    '😀 漢' ; (mean y - 1)")

point_at(4, "mean")
vim.lsp.buf.definition()
expect("go to definition through load", function()
  return { vim.fn.expand("%:t"), vim.fn.line(".") }
end, { "statistics.ijs", 2 })
expect("the server in the second buffer", function()
  return #vim.lsp.get_clients({ bufnr = 0 })
end, 1)
vim.lsp.buf.rename("average")
expect("rename, here", line_of(0, 2), "average =: +/ % #")
expect("rename, in the script that loads this", line_of(main, 4), "    '😀 漢' ; (average y - 1)")
