/** A puzzle game's back end, on the module path. */
module org.example.hints {
    requires jdk.httpserver;
    requires org.pencilmark;
}
