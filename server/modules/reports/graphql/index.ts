import './financial';
import './insights';
import './month-end';
import './statements';
