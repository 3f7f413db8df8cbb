#include "engine/java/compiling/compiler.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

bool leavesLoop(const Cell& end) {
    return flowOf(end) == Flow::Break || flowOf(end) == Flow::Return;
}

Cell afterBreakable(const Cell& end) {
    return flowOf(end) == Flow::Break ? Cell() : end;
}

/// What one turn of a loop costs: a step for each piece of its syntax.
std::size_t stepsIn(const Syntax& syntax) {
    std::size_t steps = syntax.form == Form::Operator || syntax.form == Form::List ? 0 : 1;
    for (const Syntax& child : syntax.children)
        steps += stepsIn(child);
    return steps;
}

std::span<const Syntax> casesOf(const Syntax& syntax) {
    return std::span(syntax.children).subspan(1);
}

bool hasDefault(const Syntax& syntax) {
    const std::span<const Syntax> cases = casesOf(syntax);
    return std::any_of(cases.begin(), cases.end(), [](const Syntax& one) { return one[0].size() == 0; });
}

} // namespace

Statement Compiler::loop(const Syntax& syntax, const Syntax* test, std::span<const Syntax> updates,
                         const Syntax& body) {
    const bool testsFirst = syntax.form != Form::DoWhile;
    exits_.push_back({.isLoop = true});
    Operand goesOn = test != nullptr ? condition(*test) : constant(Cell::ofBool(true), Base::Boolean, &syntax);
    goesOn.node = traced(goesOn.node, test != nullptr ? test->begin : syntax.begin);
    if (testsFirst && goesOn.constant && goesOn.constant->whole == 0)
        fail(Tr::tr("Unreachable statement: the code can never get here."), body.begin);
    const Statement turn = scoped({&body, 1});
    const Node* const update = sequence(updates).node;
    const Exit exit = leaveLoop();
    const bool endless = goesOn.constant && goesOn.constant->whole != 0;
    const bool reachesTest = testsFirst || turn.completes || exit.continued;
    const Node* turns =
        makeAt(syntax.begin, [=, check = goesOn.node, node = turn.node, steps = stepsIn(syntax)](Frame& frame) {
            for (bool first = !testsFirst; first || check->run(frame).whole != 0; first = false) {
                frame.beginTurn(steps);
                if (const Cell end = node->compute(frame); leavesLoop(end))
                    return afterBreakable(end);
                update->compute(frame);
            }
            return Cell();
        });
    if (exit.fetchesValues && testsFirst && test != nullptr &&
        test->text.find("hasNext") != std::string_view::npos)
        turns = watchedLoop(turns, syntax, !exit.broken && test->form == Form::MethodCall);
    return {turns, exit.broken || (reachesTest && !endless)};
}

Statement Compiler::forLoop(const Syntax& syntax) {
    const std::size_t outer = variables_.size();
    const Node* const start = sequence(syntax[0].children).node;
    const Statement turns =
        loop(syntax, syntax[1].size() > 0 ? &syntax[1][0] : nullptr, syntax[2].children, syntax[3]);
    variables_.resize(outer);
    return inOrder({start, turns.node}, turns.completes);
}

Statement Compiler::forEach(const Syntax& syntax) {
    const Operand source = nonNull(value(syntax[2]));
    const bool overValues = source.type == Base::Values;
    if (!overValues && !source.type.isArray())
        fail(
            fill(Tr::tr("A for-each loop goes over the values or an array, not over %1."), nameOf(source.type)),
            syntax[2].begin);
    const std::size_t outer = variables_.size();
    exits_.push_back({.isLoop = true});
    if (overValues)
        noteFetch();

    // The array waits in a slot, where the collector finds it.
    const Slot arraySlot = newSlot();
    const Slot itemSlot = newSlot();
    Operand item = overValues ? recordAt(Base::Value, 0) : Operand{reader(itemSlot), source.type.base};
    item.syntax = &syntax[1];
    const std::optional<JavaType> type = declaredType(syntax[0]);
    const Syntax& typeName = simpleName(syntax[0]);
    if (overValues && (!type || type->shape == Shape::Writable))
        nameClass(Side::Value, typeName.text, typeName.begin);
    else if (type)
        item = assigned(item, *type);
    else if (typeName.text != "var")
        refuse(excerpt(typeName.text), typeName.begin);
    const Node* bind = nothing_;
    if (item.row && !reassigned_.contains(syntax[1].text)) {
        declare(syntax[1], item, {});
    } else {
        bind = make([slot = declareSlot(syntax[1], item.type), node = item.node](Frame& frame) {
            frame.slots[slot] = node->run(frame);
            return Cell();
        });
        bind = stepNaming(bind, {variables_.back().value.node, item.type, &syntax[1]}, syntax[1]);
    }
    bind = traced(bind, syntax.begin);
    const Node* const turn = inOrder({bind, scoped({&syntax[3], 1}).node}, true).node;
    const Exit exit = leaveLoop();
    variables_.resize(outer);

    const std::size_t steps = stepsIn(syntax);
    if (overValues) {
        const Node* const turns = makeAt(syntax.begin, [=](Frame& frame) {
            while (frame.hasNextValue()) {
                frame.fetchValue();
                frame.beginTurn(steps);
                if (const Cell end = turn->compute(frame); leavesLoop(end))
                    return afterBreakable(end);
            }
            return Cell();
        });
        return {watchedLoop(turns, syntax, !exit.broken)};
    }
    return {makeAt(syntax.begin, [=, array = source.node](Frame& frame) {
        frame.slots[arraySlot] = array->run(frame);
        for (std::size_t i = 0; i < frame.slots[arraySlot].size; ++i) {
            frame.beginTurn(steps);
            frame.slots[itemSlot] = frame.slots[arraySlot].items[i];
            if (const Cell end = turn->compute(frame); leavesLoop(end))
                return afterBreakable(end);
        }
        return Cell();
    })};
}

/// Gives the index of the case to run, or the number of cases if there is none.
const Node* Compiler::caseChooser(const Syntax& syntax) {
    const Operand subject = nonNull(unboxed(value(syntax[0])));
    const bool onText = subject.type.holds(Base::String);
    if (subject.isWritable() || (!onText && (!subject.type.isWhole() || subject.type == Base::Long)))
        fail(fill(Tr::tr("A switch works on an int, a char or a String, not on %1."), nameOf(subject.type)),
             syntax[0].begin);

    const auto same = [onText](const Cell& a, const Cell& b) {
        return onText ? a.text() == b.text() : a.whole == b.whole;
    };
    const std::span<const Syntax> cases = casesOf(syntax);
    std::vector<std::pair<Cell, std::int64_t>> labels;
    std::int64_t otherwise = std::ssize(cases);
    for (std::int64_t i = 0; i < std::ssize(cases); ++i) {
        if (cases[i].form != cases[0].form)
            fail(Tr::tr("One switch cannot mix \"case …:\" and \"case … ->\"."), cases[i].begin);
        if (cases[i][0].size() == 0 && std::exchange(otherwise, i) != std::ssize(cases))
            fail(Tr::tr("This switch already has a default."), cases[i].begin);
        for (const Syntax& text : cases[i][0].children) {
            const std::optional<Cell> label = assigned(value(text), subject.type.base).constant;
            if (!label || (onText && label->isNull()))
                fail(Tr::tr("A case needs a constant."), text.begin);
            if (std::any_of(labels.begin(), labels.end(),
                            [&](const auto& seen) { return same(seen.first, *label); }))
                fail(fill(Tr::tr("This switch already has the case %1."), excerpt(text.text)), text.begin);
            labels.emplace_back(*label, i);
        }
    }
    return make([=, node = step(subject, syntax.begin, syntax[0].end() + 1)](Frame& frame) {
        const Cell cell = node->run(frame);
        for (const auto& [label, index] : labels)
            if (same(label, cell))
                return Cell::ofWhole(index);
        return Cell::ofWhole(otherwise);
    });
}

Statement Compiler::switchStatement(const Syntax& syntax) {
    const Node* const chooser = traced(caseChooser(syntax), syntax.begin);
    const bool fallsThrough = syntax.size() > 1 && syntax[1].form == Form::Case;
    const std::size_t outer = variables_.size();
    exits_.emplace_back();
    std::vector<const Node*> bodies;
    bool completes = false;
    for (const Syntax& one : casesOf(syntax)) {
        const std::span<const Syntax> statements = std::span(one.children).subspan(1);
        const Statement body = fallsThrough ? sequence(statements) : scoped(statements);
        bodies.push_back(body.node);
        completes = body.completes || (completes && !fallsThrough);
    }
    completes = completes || exits_.back().broken || !hasDefault(syntax);
    exits_.pop_back();
    variables_.resize(outer);
    return {make([=](Frame& frame) {
                for (auto i = static_cast<std::size_t>(chooser->run(frame).whole); i < bodies.size(); ++i)
                    if (const Cell end = bodies[i]->compute(frame); flowOf(end) != Flow::Next || !fallsThrough)
                        return afterBreakable(end);
                return Cell();
            }),
            completes};
}

Operand Compiler::switchExpression(const Syntax& syntax) {
    const Node* const chooser = caseChooser(syntax);
    if (!hasDefault(syntax))
        fail(Tr::tr("A switch that gives a value needs a default."), syntax.begin);
    std::vector<Operand> choices;
    for (const Syntax& one : casesOf(syntax)) {
        if (one.form != Form::ArrowCase || one[1].form != Form::Evaluation)
            refuse(Tr::tr("statements in a switch that gives a value: write \"case … -> value;\""), one.begin);
        choices.push_back(value(one[1][0]));
    }
    Operand common = choices[0];
    for (const Operand& choice : choices)
        common = {.type = commonType(common, choice), .syntax = choice.syntax};
    std::vector<const Node*> nodes;
    nodes.reserve(choices.size());
    for (const Operand& choice : choices)
        nodes.push_back(assigned(choice, common.type).node);
    return eitherOf(choices, {make([=](Frame& frame) { return nodes[chooser->run(frame).whole]->run(frame); }),
                              common.type, &syntax});
}

} // namespace shufflescope::java
