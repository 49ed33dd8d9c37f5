% N queens, none of which attacks another. Columns holds the column of each row's queen.
%
% ?- model(queens(8), Columns), labeling([ff], Columns).

:- use_module(library(clpfd)).

model(queens(N), Columns) :-
    length(Columns, N),
    Columns ins 1..N,
    all_different(Columns),
    off_diagonals(Columns).

off_diagonals([]).
off_diagonals([Queen|Below]) :-
    foldl(off_diagonal(Queen), Below, 1, _),
    off_diagonals(Below).

off_diagonal(Queen, Other, Distance, Further) :-
    abs(Queen - Other) #\= Distance,
    Further is Distance + 1.
