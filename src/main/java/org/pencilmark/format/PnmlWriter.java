package org.pencilmark.format;

import java.io.IOException;
import java.util.function.IntFunction;
import org.pencilmark.net.PetriNet;
import org.pencilmark.puzzle.Words;

/** Writes a marked net as a place/transition net in PNML (ISO/IEC 15909-2), without a layout. */
public final class PnmlWriter {
    private static final String HEAD = """
            <?xml version="1.0" encoding="UTF-8"?>
            <pnml xmlns="http://www.pnml.org/version-2009/grammar/pnml">
              <net id="net" type="http://www.pnml.org/version-2009/grammar/ptnet">
                <page id="page">
            """;

    private static final String TAIL = """
                </page>
              </net>
            </pnml>
            """;

    private PnmlWriter() {}

    public static void write(PetriNet net, double[] marking, IntFunction<String> optionName, Appendable out)
            throws IOException {
        out.append(HEAD);
        for (int place = 0; place < net.placeCount(); place++) {
            String tokens =
                    marking[place] == 0 ? "" : label("initialMarking", Long.toString(Math.round(marking[place])));
            out.append(node("place", "p" + place, label("name", net.placeName(place, optionName)) + tokens));
        }
        for (int transition = 0; transition < net.transitionCount(); transition++) {
            String id = "t" + transition;
            out.append(node("transition", id, label("name", net.transitionName(transition, optionName))));
            for (int place : net.inputs(transition)) {
                out.append(arc("p" + place, id));
            }
            for (int place : net.outputs(transition)) {
                out.append(arc(id, "p" + place));
            }
        }
        out.append(TAIL);
    }

    private static String node(String element, String id, String labels) {
        return "      <" + element + " id=\"" + id + "\">" + labels + "</" + element + ">\n";
    }

    private static String label(String element, String text) {
        return "<" + element + "><text>" + Words.escaped(text) + "</text></" + element + ">";
    }

    private static String arc(String source, String target) {
        return "      <arc id=\"" + source + target + "\" source=\"" + source + "\" target=\"" + target + "\"/>\n";
    }
}
