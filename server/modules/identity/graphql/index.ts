import './account';
import './account-changes';
import './administration';
import './sessions';
import './sign-in';
