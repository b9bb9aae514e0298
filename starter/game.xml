<scene game="starter"/>
