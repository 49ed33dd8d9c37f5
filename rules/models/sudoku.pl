% Sudoku with boxes of any shape. Rows is a list of rows, in which an open cell is a variable.
%
% ?- Rows = [[1,_,_,_],[_,_,2,_],[_,3,_,_],[_,_,_,4]], model(sudoku(2, 2, Rows), Cells), label(Cells).

:- use_module(library(clpfd)).

model(sudoku(BoxHeight, BoxWidth, Rows), Cells) :-
    Side is BoxHeight * BoxWidth,
    length(Rows, Side),
    maplist(same_length(Rows), Rows),
    append(Rows, Cells),
    Cells ins 1..Side,
    transpose(Rows, Columns),
    groups(BoxHeight, Rows, Bands),
    maplist(boxes(BoxWidth), Bands, BoxesByBand),
    append([Rows, Columns|BoxesByBand], Houses),
    maplist(all_distinct, Houses).

% The boxes of a band of rows: so many of its columns at a time.
boxes(Width, Band, Boxes) :-
    transpose(Band, Columns),
    groups(Width, Columns, Groups),
    maplist(append, Groups, Boxes).

groups(_, [], []).
groups(Size, [Item|Items], [Group|Groups]) :-
    length(Group, Size),
    append(Group, Rest, [Item|Items]),
    groups(Size, Rest, Groups).
