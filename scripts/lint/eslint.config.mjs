import js from '@eslint/js';

const NETWORK = ['fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource', 'navigator'];
const MARKUP = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'write', 'setHTMLUnsafe'];

export default [
  js.configs.recommended,
  {
    rules: {
      'no-undef': 'off', // TypeScript checks names, and knows the browser's.
      'no-restricted-globals': ['error', ...NETWORK, 'DOMParser'],
      'no-restricted-properties': ['error', ...MARKUP.map(property => ({property}))],
      'no-restricted-syntax': ['error', 'ImportExpression'],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-new-func': 'error',
      'eqeqeq': 'error',
      'prefer-const': 'error',
      'semi': 'error', // The script is shipped on one line.
    },
  },
];
