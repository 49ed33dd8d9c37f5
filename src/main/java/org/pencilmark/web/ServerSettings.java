package org.pencilmark.web;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * How a server is to run.
 *
 * @param port 0 for any that is free
 * @param rules the operator's own rule files and folders
 * @param threads how many puzzles are worked on at once
 * @param queue how many more may wait
 * @param timeout the longest that one may be worked on, and the longest that it may wait
 * @param codeTimeout the longest that the page's rules or Prolog may run
 */
public record ServerSettings(
        String host, int port, List<Path> rules, int threads, int queue, Duration timeout, Duration codeTimeout) {}
