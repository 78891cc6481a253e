import './endorsements';
import './mutations';
import './summary';
