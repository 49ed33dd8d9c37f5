// What each language highlights: a pattern for each class of word, with the earlier taking precedence.

const language = classes => new RegExp(Object.entries(classes).map(([name, words]) => `(?<${name}>${words.source})`).join("|"), "gm");

export const DRL = language({
  comment: /\/\*[^]*?(?:\*\/|(?![^]))|\/\/.*/,
  string: /"(?:\\.|[^"\\\n])*"?/,
  keyword: /@\w+|\b(?:package|import|declare|function|query|rule|when|then|end|from|not|exists|forall|and|or|in|eval|collect|accumulate|insert|new|if|else|for|while|return|this|true|false|null)\b/,
  variable: /\$\w+/,
  type: /\b[A-Z]\w*/,
  number: /\b\d+(?:\.\d+)?/,
});

export const EXAMPLES = language({
  comment: /^\s*#.*|^[+-]{3}.*|\|/,
  keyword: /^[a-z][a-z ]*:/,
  variable: /\b[rh]\d+[cv]\d+/,
});

export const PROLOG = language({
  comment: /\/\*[^]*?(?:\*\/|(?![^]))|%.*/,
  string: /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/,
  keyword: /:-|-->|#[\\/<>=]+|\\\+|!|\b(?:is|in|ins)\b/,
  variable: /\b[A-Z_]\w*/,
  type: /^[a-z]\w*/,
  number: /\b\d+(?:\.\d+)?/,
});
