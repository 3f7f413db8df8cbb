#include "engine/java/compiling/compiler.h"
#include "engine/java/library/library.h"
#include "engine/java/library/numbers.h"
#include "engine/java/library/strings.h"

namespace shufflescope::java {
namespace {

Cell& itemOf(const Cell& array, std::int64_t index, Offset at) {
    if (index < 0 || index >= array.size)
        throwJava("ArrayIndexOutOfBoundsException",
                  fill(Tr::tr("index %1 is out of bounds for length %2."), index, array.size), at);
    return array.items[index];
}

void requireArray(const Operand& operand) {
    if (!operand.type.isArray())
        fail(fill(Tr::tr("%1 has the type %2, which is not an array."), excerpt(operand.syntax->text),
                  nameOf(operand.type)),
             operand.syntax->begin);
}

} // namespace

Operand Compiler::expression(const Syntax& syntax) {
    const Operand operand = byForm(syntax);
    Note& note = noteOn(syntax);
    note.type = operand.type;
    note.constant = operand.constant;
    note.field = operand.field ? std::optional(operand.field->field) : std::nullopt;
    return operand;
}

Operand Compiler::byForm(const Syntax& syntax) {
    switch (syntax.form) {
    case Form::Number: {
        const Literal literal = numberLiteral(syntax, false);
        return constant(literal.value, literal.type, &syntax);
    }
    case Form::String: {
        std::string text;
        appendUnits(quotedUnits(syntax), text);
        return textConstant(std::move(text), syntax);
    }
    case Form::Character: {
        const std::u16string units = quotedUnits(syntax);
        if (units.size() != 1)
            fail(Tr::tr("Single quotes hold one character. Put a String in double quotes."), syntax.begin);
        return constant(Cell::ofWhole(units[0]), Base::Char, &syntax);
    }
    case Form::Name: return name(syntax);
    case Form::Parentheses: {
        Operand inner = value(syntax[0]);
        inner.syntax = &syntax;
        return inner;
    }
    case Form::Prefix: return prefix(syntax);
    case Form::Postfix: return increment(syntax);
    case Form::Binary: return binary(syntax);
    case Form::Assignment: return assignment(syntax);
    case Form::Conditional: return conditional(syntax);
    case Form::Cast: return cast(syntax);
    case Form::Member: return member(syntax);
    case Form::MethodCall: return methodCall(syntax);
    case Form::Call: return call(syntax);
    case Form::Index: return sighted(element(syntax));
    case Form::New: return creation(syntax);
    case Form::Switch: return switchExpression(syntax);
    default: fail(Tr::tr("Values in braces need an array type, such as String[]."), syntax.begin);
    }
}

Operand Compiler::name(const Syntax& syntax) {
    if (syntax.text == "true" || syntax.text == "false")
        return constant(Cell::ofBool(syntax.text == "true"), Base::Boolean, &syntax);
    if (syntax.text == "null")
        return constant({}, Base::Null, &syntax);
    if (const Variable* variable = findVariable(syntax.text)) {
        noteVariable(syntax, *variable);
        checkStillValid(*variable, syntax);
        Operand operand = variable->value;
        if (operand.node == partitionCount_)
            program_.usage.readsNumPartitions = true;
        operand.syntax = &syntax;
        return sighted(operand);
    }
    if (seesInput_ || self_) {
        const Side side = seesInput_ ? Side::Input : Side::Key;
        if (const std::optional<std::size_t> index = findField(side, syntax.text)) {
            noteOn(syntax).meaning = Meaning::Field;
            return field(recordAt(Base::Key, 0), side, *index, syntax);
        }
    }

    if (syntax.text == "this")
        refuse(Tr::tr("\"this\""), syntax.begin);
    refuseForeignClass(syntax.text, syntax.begin);
    std::vector<std::string> known;
    for (const Variable& variable : variables_) {
        known.emplace_back(variable.name);
        if (variable.value.type.isRecord() && findField(sideOf(variable.value), syntax.text))
            fail(fill(Tr::tr("There is no variable \"%1\". Did you mean \"%2.%1\"?"), excerpt(syntax.text),
                      variable.name),
                 syntax.begin);
    }
    if (seesInput_)
        for (const FieldDecl& input : fieldsOf(Side::Input))
            known.push_back(input.name);
    fail(fill(Tr::tr("There is no variable or field \"%1\". %2"), excerpt(syntax.text),
              suggestion(syntax.text, known))
             .trimmed(),
         syntax.begin);
}

Operand Compiler::member(const Syntax& syntax) {
    const Syntax& name = syntax[1];
    if (namesClass(syntax[0])) {
        const Literal known = libraryConstant(syntax[0].text, name);
        return constant(known.value, known.type, &syntax);
    }
    const Operand object = value(syntax[0]);
    if (object.type.isRecord())
        return namedField(object, name, false, syntax);
    if (!object.type.isArray() || name.text != "length")
        fail(fill(Tr::tr("%1 has no field \"%2\". A method needs () after its name."), nameOf(object.type),
                  excerpt(name.text)),
             name.begin);
    const Node* const array = nonNull(object).node;
    return sighted(
        {make([=](Frame& frame) { return Cell::ofWhole(array->run(frame).size); }), Base::Int, &syntax});
}

Operand Compiler::element(const Syntax& syntax) {
    const Operand array = nonNull(value(syntax[0]));
    requireArray(array);
    const Node* const index = assigned(value(syntax[1]), Base::Int).node;
    return {make([items = array.node, index, at = syntax[1].begin](Frame& frame) {
                const Cell cell = items->run(frame);
                return itemOf(cell, index->run(frame).whole, at);
            }),
            array.type.base, &syntax};
}

JavaType Compiler::commonType(const Operand& a, const Operand& b) {
    if (a.type == b.type)
        return a.type;
    if (a.type == Base::Null || b.type == Base::Null) {
        const JavaType other = a.type == Base::Null ? b.type : a.type;
        return other.isPrimitive() ? JavaType(other.base, Shape::Boxed) : other;
    }
    if (a.type.holds(b.type.base) && !b.type.isArray())
        return a.type.base;
    if (!a.type.isNumber() || !b.type.isNumber())
        fail(fill(Tr::tr("One choice has the type %1 and another has the type %2."), nameOf(a.type),
                  nameOf(b.type)),
             b.syntax->begin);
    for (const auto& [small, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        const Base base = small->type.base;
        if (base < Base::Int && other->type == Base::Int && other->constant &&
            narrowed(other->constant->whole, base) == other->constant->whole)
            return base;
        if (base == Base::Short && other->type.base == Base::Byte)
            return base;
    }
    return promoted(a.type.base, b.type.base);
}

Operand Compiler::conditional(const Syntax& syntax) {
    const Operand test = condition(syntax[0]);
    const Operand yes = value(syntax[1]);
    const Operand no = value(syntax[2]);
    const JavaType type = commonType(yes, no);
    const Node* const first = assigned(yes, type).node;
    const Node* const second = assigned(no, type).node;
    const Node* const chosen = make([=, chooser = test.node](Frame& frame) {
        return (chooser->run(frame).whole != 0 ? first : second)->run(frame);
    });
    return folded(eitherOf({yes, no}, {chosen, type, &syntax}), test.constant && yes.constant && no.constant);
}

/// What is unsure or reused about any of the choices is so about their result.
Operand Compiler::eitherOf(const std::vector<Operand>& choices, Operand result) {
    if (result.type.isPrimitive())
        return result;
    for (const Operand& choice : choices) {
        result.typing = std::max(result.typing, choice.typing);
        result.unsure = choice.unsure != nullptr ? choice.unsure : result.unsure;
        result.reused = result.reused || choice.reused;
    }
    return result;
}

Operand Compiler::newArray(const Syntax& contents, JavaType type) {
    if (contents.form != Form::ArrayValues) {
        const Node* const length = assigned(value(contents), Base::Int).node;
        return {makeAt(contents.begin,
                       [=](Frame& frame) {
                           const std::int64_t count = length->run(frame).whole;
                           if (count < 0)
                               throwJava("NegativeArraySizeException", toQString(count));
                           const Cell array = frame.heap.array(static_cast<std::size_t>(count));
                           frame.spend(4 + 2 * std::size_t{array.size});
                           return array;
                       }),
                type, &contents};
    }
    return arrayOf(values(contents), type.base, contents);
}

Operand Compiler::arrayOf(const std::vector<Operand>& items, Base base, const Syntax& syntax) {
    std::vector<const Node*> nodes;
    nodes.reserve(items.size());
    for (const Operand& item : items)
        nodes.push_back(assigned(item, base).node);
    return {makeAt(syntax.begin,
                   [nodes](Frame& frame) {
                       const Cell array = frame.heap.array(nodes.size());
                       for (std::size_t i = 0; i < nodes.size(); ++i)
                           array.items[i] = nodes[i]->run(frame);
                       return array;
                   }),
            {base, Shape::Array},
            &syntax};
}

Target Compiler::target(const Syntax& syntax) {
    if (syntax.form == Form::Parentheses)
        return target(syntax[0]);
    if (syntax.form == Form::Index) {
        const Operand array = nonNull(value(syntax[0]));
        requireArray(array);
        const Node* const index = assigned(value(syntax[1]), Base::Int).node;
        const Slot slot = newSlot();
        newSlot();
        noteOn(syntax).type = array.type.base;
        if (checked_ != nullptr && array.type.base == Base::String)
            checked_->changesElements = true;
        return {.type = array.type.base,
                .locate = make([items = array.node, index, slot](Frame& frame) {
                    frame.slots[slot] = items->run(frame);
                    return frame.slots[slot + 1] = index->run(frame);
                }),
                .read = make([slot, at = syntax[1].begin](Frame& frame) {
                    return itemOf(frame.slots[slot], frame.slots[slot + 1].whole, at);
                }),
                .slot = slot};
    }
    const Variable* const variable = syntax.form == Form::Name ? findVariable(syntax.text) : nullptr;
    if (variable == nullptr || !variable->slot) {
        expression(syntax); // An unknown name gets the better message.
        fail(fill(Tr::tr("%1 cannot be changed. Copy it to a variable first."), excerpt(syntax.text)),
             syntax.begin);
    }
    noteVariable(syntax, *variable);
    if (variable->declared != nullptr)
        noteOn(*variable->declared).changes = true;
    return {.type = variable->value.type, .read = variable->value.node, .slot = *variable->slot};
}

Operand Compiler::store(const Target& target, const Operand& given, const Syntax& syntax) {
    const Operand stored = assigned(given, target.type);
    if (stored.reused)
        failOnKept(*given.syntax);
    const Node* const node = keeping(stored.node, target.type, syntax);
    const Slot slot = target.slot;
    if (target.locate == nullptr)
        return {make([=](Frame& frame) { return frame.slots[slot] = node->run(frame); }), target.type, &syntax};
    return {make([=, locate = target.locate, at = syntax.begin](Frame& frame) {
                locate->run(frame);
                const Cell cell = node->run(frame);
                return itemOf(frame.slots[slot], frame.slots[slot + 1].whole, at) = cell;
            }),
            target.type, &syntax};
}

Operand Compiler::assignment(const Syntax& syntax) {
    const Target to = target(syntax[0]);
    Operand given = value(syntax[2]);
    if (const std::string_view symbol = syntax[1].text; symbol != "=") {
        given = operation(symbol.substr(0, symbol.size() - 1), {to.read, to.type, &syntax[0]}, given, syntax);
        if (to.type.isPrimitive())
            given = scalar(given, to.type.base);
    }
    return store(to, given, syntax);
}

Operand Compiler::increment(const Syntax& syntax) {
    const bool after = syntax.form == Form::Postfix;
    const Syntax& operand = syntax[after ? 0 : 1];
    const Target to = target(operand);
    const Base base = to.type.isNumber() ? to.type.base : Base::Int;
    Operand old = scalar({to.read, to.type, &operand}, base);
    const Slot before = newSlot();
    if (after)
        old.node =
            make([node = old.node, before](Frame& frame) { return frame.slots[before] = node->run(frame); });
    const Operand one = constant(Cell::ofWhole(1), Base::Int, &syntax);
    const Operand changed =
        store(to, scalar(operation(syntax[after ? 1 : 0].text.substr(1), old, one, syntax), base), syntax);
    if (!after)
        return changed;
    return {make([node = changed.node, before](Frame& frame) {
                node->run(frame);
                return frame.slots[before];
            }),
            base, &syntax};
}

} // namespace shufflescope::java
