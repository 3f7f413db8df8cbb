#include "engine/java/reviewing/outline.h"

namespace shufflescope::java {
namespace {

/// The value of a statement that does nothing but return one. Null for any other.
const Syntax* returnedBy(const Syntax& statement) {
    if (statement.form == Form::Block && statement.size() == 1)
        return returnedBy(statement[0]);
    return statement.form == Form::Return && statement.size() == 1 ? &statement[0] : nullptr;
}

/// The call of compare that `test ? yes : no` aims at, if the test is such as `x > y` and the rest is constant.
std::optional<std::string> threeWay(const Outline& outline, const Syntax& test, const Syntax* yes,
                                    const Syntax* no) {
    const Syntax& relation = withoutParentheses(test);
    if (yes == nullptr || no == nullptr || !isBinary(relation, {"<", ">", "<=", ">="}))
        return std::nullopt;
    const std::optional<Cell>& ifTrue = outline.noteOn(*yes).constant;
    const std::optional<Cell>& ifFalse = outline.noteOn(*no).constant;
    const JavaType left = outline.noteOn(relation[0]).type;
    const JavaType right = outline.noteOn(relation[2]).type;
    if (!ifTrue || !ifFalse || ifTrue->whole == ifFalse->whole || !left.isNumber() || !right.isNumber())
        return std::nullopt;
    const bool ascending = relation[1].text.starts_with('>') == (ifTrue->whole > ifFalse->whole);
    return comparing(promoted(left.base, right.base), relation[ascending ? 0 : 2].text,
                     relation[ascending ? 2 : 0].text);
}

/// For a statement of a block, `next` is the one after it.
std::optional<Edit> threeWayEdit(const Outline& outline, const Syntax& statement, const Syntax* next) {
    std::optional<std::string> call;
    const Syntax* last = &statement;
    if (statement.form == Form::Return && statement.size() == 1) {
        if (const Syntax& value = withoutParentheses(statement[0]); value.form == Form::Conditional)
            call = threeWay(outline, value[0], &value[1], &value[2]);
    } else if (statement.form == Form::If) {
        last = statement.size() == 3 ? &statement[2] : next;
        if (last != nullptr)
            call = threeWay(outline, statement[0], returnedBy(statement[1]), returnedBy(*last));
    }
    return call ? std::optional(Edit{statement.begin, outline.endOf(*last), "return " + *call + ';'})
                : std::nullopt;
}

std::optional<std::string> bodyWith(const HookCode& code, const std::vector<Edit>& edits) {
    return edits.empty() ? std::nullopt : std::optional(edited(code.code.body, edits));
}

} // namespace

std::optional<std::string> withTiesEqual(const HookCode& comparator) {
    const Outline outline(comparator);
    std::vector<Edit> edits;
    for (const Syntax* node : nodesIn(outline.body())) {
        if (node == &outline.body() || (!edits.empty() && node->begin < edits.back().end))
            continue;
        const Syntax& parent = outline.parentOf(*node);
        const bool hasNext = parent.form == Form::Block && node != &parent.children.back();
        if (const std::optional<Edit> edit = threeWayEdit(outline, *node, hasNext ? node + 1 : nullptr))
            edits.push_back(*edit);
    }
    return bodyWith(comparator, edits);
}

std::optional<std::string> withFieldParsed(const HookCode& comparator, const std::string& field, Type type) {
    const Outline outline(comparator);
    const Base number = type == Type::Double ? Base::Double : Base::Long;
    const auto isField = [&](const Syntax& side) {
        const Syntax& value = outline.resolved(side);
        return outline.fieldOf(isCallOf(value, {"toString"}) ? value[0] : value) == field;
    };
    const auto parsed = [&](const Syntax& side) {
        return std::string(number == Base::Double ? "Double.parseDouble(" : "Long.parseLong(")
            .append(side.text)
            .append(outline.noteOn(side).type.shape == Shape::Writable ? ".toString())" : ")");
    };
    std::vector<Edit> edits;
    for (const Syntax* node : nodesIn(outline.body())) {
        const Syntax& call = *node;
        if (isCallOf(call, {"compareTo"}) && call[2].size() == 1 && isField(call[0]) && isField(call[2][0]))
            edits.push_back(replacing(call, comparing(number, parsed(call[0]), parsed(call[2][0]))));
    }
    return bodyWith(comparator, edits);
}

} // namespace shufflescope::java
