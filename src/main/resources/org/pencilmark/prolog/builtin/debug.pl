% Debugging messages.

debug(_, _, _).
