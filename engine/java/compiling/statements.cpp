#include "engine/java/compiling/compiler.h"

#include <algorithm>

namespace shufflescope::java {

Statement Compiler::statement(const Syntax& syntax) {
    switch (syntax.form) {
    case Form::Block: return scoped(syntax.children);
    case Form::Declaration:
        for (const Syntax& modifier : syntax[0].children)
            if (!inState_ && modifier.text != "final")
                fail(
                    fill(
                        Tr::tr(
                            "A local variable cannot be %1. What lives between calls belongs in reduce.state."),
                        modifier.text),
                    modifier.begin);
        return traced(declaration(syntax), syntax);
    case Form::If: return branch(syntax);
    case Form::While: return loop(syntax, &syntax[0], {}, syntax[1]);
    case Form::DoWhile: return loop(syntax, &syntax[1], {}, syntax[0]);
    case Form::For: return forLoop(syntax);
    case Form::ForEach: return forEach(syntax);
    case Form::Switch: return switchStatement(syntax);
    case Form::Break:
    case Form::Continue: return traced(jump(syntax), syntax);
    case Form::Return: return traced(returning(syntax), syntax);
    default: return traced(evaluation(syntax[0]), syntax);
    }
}

Statement Compiler::sequence(std::span<const Syntax> statements) {
    std::vector<const Node*> nodes;
    bool completes = true;
    for (const Syntax& syntax : statements) {
        if (!completes)
            fail(Tr::tr("Unreachable statement: the code can never get here."), syntax.begin);
        const Statement next = statement(syntax);
        nodes.push_back(next.node);
        completes = next.completes;
    }
    return inOrder(std::move(nodes), completes);
}

Statement Compiler::scoped(std::span<const Syntax> statements) {
    const std::size_t outer = variables_.size();
    const Statement result = sequence(statements);
    variables_.resize(outer);
    return result;
}

Statement Compiler::inOrder(std::vector<const Node*> nodes, bool completes) {
    std::erase(nodes, nothing_);
    if (nodes.size() <= 1)
        return {nodes.empty() ? nothing_ : nodes[0], completes};
    return {make([nodes = std::move(nodes)](Frame& frame) {
                for (const Node* node : nodes)
                    if (const Cell end = node->compute(frame); flowOf(end) != Flow::Next)
                        return end;
                return Cell();
            }),
            completes};
}

Statement Compiler::declaration(const Syntax& syntax) {
    const bool isFinal = hasModifier(syntax, "final");
    std::vector<const Node*> nodes;
    for (const Syntax& one : std::span(syntax.children).subspan(2))
        nodes.push_back(variable(one, syntax, isFinal));
    return inOrder(std::move(nodes), true);
}

const Node* Compiler::variable(const Syntax& syntax, const Syntax& declaration, bool isFinal) {
    const Syntax& name = syntax[0];
    const Syntax& typeName = simpleName(declaration[1]);
    const bool brackets = syntax.size() > 1 && syntax[1].form == Form::Brackets;
    const bool hasValue = hasInitializer(syntax);
    const Syntax& given = syntax.children.back();
    std::optional<JavaType> type = declaredType(declaration[1], brackets);

    Operand first;
    if (!hasValue)
        first = constant({}, type.value_or(Base::Null), &name);
    else if (given.form == Form::ArrayValues && type && type->isArray())
        first = newArray(given, *type);
    else
        first = value(given);

    // A key stays a key, whatever the user's job calls its class.
    const bool isRecord = first.type.isRecord() && (!type || type->shape == Shape::Writable);
    const bool isInferred = typeName.text == "var";
    if (isInferred && first.type == Base::Null)
        fail(Tr::tr("var needs a value to take its type from."), name.begin);
    else if (!type && first.type == Base::Null)
        type = sideNamed(typeName.text) == Side::Key ? Base::Key : Base::Value;
    else if (isInferred && first.typing != Typing::Exact && shapeOf(first) == Shape::Plain)
        type = {first.type.base, first.type.isScalar() ? Shape::Boxed : Shape::Plain};
    else if (isRecord || isInferred)
        type = first.type;
    else if (!type)
        fail(fill(Tr::tr("A job's Java has no type \"%1\". %2"), excerpt(typeName.text),
                  suggestion(typeName.text,
                             {"int", "long", "double", "boolean", "char", "String", "StringBuilder"})),
             typeName.begin);
    first = assigned(first, *type);
    if (type->isRecord() && !isGeneralType(typeName.text)) {
        requireCast(first);
        nameClass(sideOf(first), typeName.text, typeName.begin);
    }
    if (*type == Base::Iterator || *type == Base::Values)
        for (const std::string_view item : typeArguments(declaration[1]))
            nameClass(Side::Value, item, typeName.begin);

    // Whoever gives a reducer's key another name may take that for a copy.
    if (hook_ == Hook::Reducer && first.row && *type == Base::Key && given.form == Form::Name &&
        !reassigned_.contains(name.text)) {
        const Slot slot = newSlot();
        const Node* const node = keeping(std::exchange(first.node, reader(slot)), *type, syntax);
        declare(name, first, {});
        return make([=](Frame& frame) {
            frame.slots[slot] = node->run(frame);
            return Cell();
        });
    }
    // Another name for a key, or for a constant, needs no work at run time.
    if ((first.row && !inState_ && !reassigned_.contains(name.text)) ||
        (isFinal && hasValue && first.constant)) {
        declare(name, first, {});
        return nothing_;
    }
    const Slot slot = declareSlot(name, *type, isFinal && hasValue);
    variables_.back().value.reused = first.reused;
    if (recording_ && !hasValue && !inState_)
        return make([slot](Frame& frame) {
            frame.slots[slot] = {.flags = Cell::Unassigned};
            return Cell();
        });
    const Offset labelBegin = &syntax == &declaration[2] ? declaration.begin : syntax.begin;
    const Node* const node =
        hasValue ? keeping(step(first, labelBegin, syntax.end()), *type, syntax) : first.node;
    return make([=](Frame& frame) {
        frame.slots[slot] = node->run(frame);
        return Cell();
    });
}

Statement Compiler::evaluation(const Syntax& syntax) {
    const bool steps =
        syntax.form == Form::Postfix || (syntax.form == Form::Prefix && syntax[0].text.size() == 2);
    const bool changes = steps || syntax.form == Form::Assignment;
    const Operand operand = expression(syntax);
    if (!changes && syntax.form != Form::Call && syntax.form != Form::MethodCall && syntax.form != Form::New)
        fail(hook_ == Hook::Mapper || hook_ == Hook::Reducer
                 ? Tr::tr("This is not a statement: its value is not used.")
                 : Tr::tr("This is not a statement. To give its value, put return before it."),
             syntax.begin);

    const Syntax& changed = syntax[syntax.form == Form::Prefix ? 1 : 0];
    const Variable* const named = changes && changed.form == Form::Name ? findVariable(changed.text) : nullptr;
    const Node* const node =
        named != nullptr ? stepNaming(operand.node, {named->value.node, named->value.type, &changed}, syntax)
                         : step(operand, syntax.begin, syntax.end());
    return {make([node](Frame& frame) {
        node->run(frame);
        return Cell();
    })};
}

Statement Compiler::branch(const Syntax& syntax) {
    const Node* const test = traced(condition(syntax[0]).node, syntax.begin);
    const Statement yes = scoped({&syntax[1], 1});
    if (syntax.size() == 2)
        return {make([test, node = yes.node](Frame& frame) {
            return test->run(frame).whole != 0 ? node->compute(frame) : Cell();
        })};
    const Statement no = scoped({&syntax[2], 1});
    return {make([test, first = yes.node, second = no.node](Frame& frame) {
                return test->run(frame).whole != 0 ? first->compute(frame) : second->compute(frame);
            }),
            yes.completes || no.completes};
}

Statement Compiler::jump(const Syntax& syntax) {
    const bool breaks = syntax.form == Form::Break;
    const auto exit = std::find_if(exits_.rbegin(), exits_.rend(),
                                   [&](const Exit& around) { return breaks || around.isLoop; });
    if (exit == exits_.rend())
        fail(breaks ? Tr::tr("This break is not in a loop or a switch.")
                    : Tr::tr("This continue is not in a loop."),
             syntax.begin);
    (breaks ? exit->broken : exit->continued) = true;
    return {plainStep(make([flow = breaks ? Flow::Break : Flow::Continue](Frame&) { return ending(flow); }),
                      syntax),
            false};
}

Statement Compiler::returning(const Syntax& syntax) {
    const Base type = resultType();
    if ((syntax.size() == 0) != (type == Base::Void))
        fail(type == Base::Void ? Tr::tr("This code returns no value.")
                                : fill(Tr::tr("This return needs a value of the type %1."), nameOf(type)),
             syntax.begin);
    if (type == Base::Void)
        return {plainStep(make([](Frame&) { return ending(Flow::Return); }), syntax), false};
    const Node* const node = step(assigned(value(syntax[0]), type), syntax.begin, syntax.end());
    return {make([node](Frame& frame) { return ending(Flow::Return, node->run(frame).whole); }), false};
}

} // namespace shufflescope::java
