package org.pencilmark.rules.pack;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.pencilmark.rules.syntax.SyntaxTree;

/** A digest of everything that compiled rules depend on. */
final class Fingerprint {
    private final MessageDigest digest = DigestUtils.getSha256Digest();

    Fingerprint add(byte[] bytes) {
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        digest.update(bytes);
        return this;
    }

    Fingerprint add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    Fingerprint add(List<SyntaxTree> files) {
        files.forEach(file -> add(file.label()).add(file.text()));
        return this;
    }

    String finish() {
        return HexFormat.of().formatHex(digest.digest(), 0, 16);
    }
}
