import './fields';
import './preview';
import './subscription';
