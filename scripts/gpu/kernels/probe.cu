// What the tests ask of the board and the hidden layer.

#include "play.cu"

// For each opening, the origins and targets of its legal moves, with the evaluation after each.
extern "C" __global__ void probe(const Geometry *geometry, const Opening *openings,
                                 const Weights *weights, int (*found)[SLOTS * 32][3]) {
  Searcher searcher = new_searcher(geometry, nullptr, nullptr);
  Board &board = searcher.board;
  searcher.begin(openings[blockIdx.x].points[lane()], openings[blockIdx.x].turn);
  searcher.hidden.weights = weights;
  searcher.hidden.refresh(board);
  const Keys keys = searcher.space->ordering.list(board, 0, 0);
  int count = 0;
  for (u32 key = ~0u; (key = keys.next(key, [](u32) { return true; }));) {
    const Move move = board.move_of(piece_in(key), target_in(key));
    board.make(move);
    if (!Board::is_checked(!board.turn, board.checkers())) {
      int *answer = found[blockIdx.x][count++];
      answer[0] = move.from, answer[1] = move.to, answer[2] = searcher.hidden.evaluate(board, move);
    }
    searcher.hidden.follow<1>(move), searcher.hidden.follow<-1>(move);
    board.unmake(move);
  }
}
