import './sessions';
