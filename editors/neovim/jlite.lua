vim.lsp.config("jlite", { cmd = { "jlite", "lsp" }, filetypes = { "j" }, root_markers = { ".git" } })
vim.lsp.enable("jlite")
