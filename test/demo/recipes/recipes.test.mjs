// The contest, account, consent and kiosk recipes. The suites share this process, and so one browser.
import { after, describe } from 'node:test';
import { closeBrowser } from '../shared-pages.mjs';
import { describeAccount } from './account.mjs';
import { describeConsent } from './consent.mjs';
import { describeContest } from './contest.mjs';
import { describeKiosk } from './kiosk.mjs';

describe('the recipes', () => {
  after(closeBrowser);
  describeContest();
  describeAccount();
  describeConsent();
  describeKiosk();
});
