package alice.tuprolog;

/** A clause for the engine to try. Its body is a flat conjunction. */
public class OpenClause extends ClauseInfo {
    protected OpenClause(Struct head, Term body) {
        super(Struct.of(":-", new Term[] {head, body}), "");
    }
}
