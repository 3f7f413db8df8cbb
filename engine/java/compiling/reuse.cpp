#include "engine/java/compiling/compiler.h"

// Hadoop reads every key and value of a reducer into the same objects. A variable for a whole key or value
// behaves so here too. One for a Writable holds a copy, so it is refused wherever the difference could show.
namespace shufflescope::java {
namespace {

/// A loop over the same values that each turn of a for-each loop is sure to start. Null if there is none.
const Syntax* loopWithin(const Syntax& loop) {
    if (loop.form != Form::ForEach)
        return nullptr;
    const Syntax& body = loop[3];
    for (const Syntax& inner : body.form == Form::Block ? std::span(body.children) : std::span(&body, 1)) {
        if (inner.form == Form::ForEach && inner[2].text == loop[2].text)
            return &inner;
        if (inner.form == Form::If)
            break;
    }
    return nullptr;
}

} // namespace

const Node* Compiler::keeping(const Node* node, JavaType type, const Syntax& syntax) {
    if (hook_ != Hook::Reducer || !type.isRecord())
        return node;
    program_.usage.keepsObjects = true;
    return make([node, line = lineAt(source_, syntax.begin)](Frame& frame) {
        const Cell record = node->run(frame);
        return frame.freshObjects ? frame.freshCopy(record, line) : record;
    });
}

const Node* Compiler::watchedLoop(const Node* loop, const Syntax& syntax, bool readsAll) {
    if (afterLoopOverAll_ || std::ranges::any_of(exits_, &Exit::isLoop))
        program_.usage.mayLoopTwice = true;
    afterLoopOverAll_ = afterLoopOverAll_ || readsAll;
    const Syntax* const inner = readsAll ? loopWithin(syntax) : nullptr;
    return make([=, line = lineAt(source_, syntax.begin),
                 innerLine = inner != nullptr ? lineAt(source_, inner->begin) : 0](Frame& frame) {
        std::size_t& misstep = frame.missteps.secondLoop;
        if (misstep == 0 && frame.valuesUsedUp)
            misstep = line;
        const Cell end = loop->compute(frame);
        // The inner loop used the values up, so this one had a single turn.
        if (misstep == 0 && frame.valuesUsedUp)
            misstep = innerLine;
        frame.valuesUsedUp = frame.valuesUsedUp || readsAll;
        return end;
    });
}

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
