import { effect } from '@preact/signals';
import { render } from 'preact';
import { isDark, words } from './store/settings';
import { start } from './store/start';
import { App } from './view/App';

void start();
effect(() => {
  document.documentElement.lang = words.value.languageTag;
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
  document.title = words.value.pageTitle;
});

document.getElementById('unsupported')?.remove();
render(<App />, document.body.appendChild(document.createElement('div')));
