// From here, the tools resolve to this folder's node_modules.
export { default as nodePlugin } from 'eslint-plugin-n';
export { getLanguageService, TextDocument } from 'vscode-json-languageservice';
