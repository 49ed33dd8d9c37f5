package org.example;

/** A fact of the application's own. */
public record Advice(String technique, String reason) {}
