// Starts `rulewright lsp` for rule files and YAML. The server ignores YAML that is not a pack's.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("rulewright").get("command");
  const documentSelector = ["rulewright", "yaml"].map((language) => ({ scheme: "file", language }));
  client = new LanguageClient("Rulewright", { command, args: ["lsp"] }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
