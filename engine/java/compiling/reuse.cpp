#include "engine/java/compiling/compiler.h"

// Hadoop reads every key and value of a reducer into the same objects. A variable for a whole key or value
// behaves so here too. One for a Writable holds a copy, so it is refused wherever the difference could show.
namespace shufflescope::java {

void Compiler::noteFetch() {
    ++fetches_;
    for (Exit& exit : exits_)
        exit.fetchesValues = exit.isLoop;
}

Compiler::Exit Compiler::leaveLoop() {
    const Exit exit = exits_.back();
    exits_.pop_back();
    if (exit.fetchesValues && exit.kept != nullptr)
        failOnKept(*exit.kept);
    afterValuesLoop_ = afterValuesLoop_ || exit.fetchesValues;
    return exit;
}

void Compiler::checkStillValid(const Variable& variable, const Syntax& use) {
    if (!variable.value.reused)
        return;
    if (variable.fetches != fetches_)
        failOnKept(use);
    // An enclosing loop may fetch another value and then reach this use again.
    for (Exit& exit : std::span(exits_).subspan(variable.depth))
        exit.kept = &use;
}

/// For an operand that is used only after the code that followed it has run.
void Compiler::checkUnchangedSince(std::size_t fetches, const Operand& earlier) const {
    if (fetches != fetches_ &&
        (earlier.type.isRecord() || (earlier.reused && shapeOf(earlier) == Shape::Writable)))
        failOnKept(*earlier.syntax);
}

void Compiler::failOnKept(const Syntax& kept) {
    fail(fill(Tr::tr("%1 is kept without a copy. Hadoop reuses that object, and overwrites it as each value is "
                     "fetched. Keep what get() or toString() gives, or a new Writable of that."),
              excerpt(kept.text)),
         kept.begin);
}

} // namespace shufflescope::java
