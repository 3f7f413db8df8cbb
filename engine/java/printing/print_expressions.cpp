#include "engine/java/printing/printer.h"

namespace shufflescope::java {
namespace {

/// A class file holds 65,535 bytes of a constant, in an encoding that can take twice as many as UTF-8.
constexpr std::size_t longestPrintedString = 32'767;

/// javac cannot unbox a bare null that a choice gives.
Phrase withTypedNull(const Phrase& phrase, JavaType type) {
    if (phrase.type != Base::Null || type == Base::Null)
        return phrase;
    Phrase null = castOf(phrase, printedName(type), type);
    null.mayBeNull = true;
    return null;
}

} // namespace

Phrase Printer::expression(const Syntax& syntax) {
    if (syntax.form == Form::Parentheses)
        return expression(syntax[0]);
    const Note& note = noteOn(syntax);
    if (note.type == Base::Context || note.type == Base::NullWritable)
        refusePrinting(fill(Tr::tr("a %1 that is used as a value"), nameOf(note.type)), syntax.begin);
    const std::size_t before = effects_;
    Phrase phrase = note.meaning == Meaning::Field ? field(syntax) : byForm(syntax);
    phrase.hasEffects = effects_ != before;
    if (!note.field)
        phrase = note.type.isPrimitive() ? operand(phrase) : nullable(phrase);
    return phrase;
}

Phrase Printer::byForm(const Syntax& syntax) {
    const Note& note = noteOn(syntax);
    const JavaType type = printedType(note.type);
    switch (syntax.form) {
    case Form::Number: return {printedNumber(syntax), type};
    case Form::String:
        if (note.constant->size > longestPrintedString)
            refusePrinting(fill(Tr::tr("a string of more than %1 bytes"), grouped(longestPrintedString)),
                           syntax.begin);
        return {literal(note.constant->text()), type};
    case Form::Character: return {characterLiteral(static_cast<char16_t>(note.constant->whole)), type};
    case Form::Name: return variable(syntax);
    case Form::Prefix:
    case Form::Postfix: return unary(syntax);
    case Form::Binary: return binary(syntax);
    case Form::Assignment: return assignment(syntax);
    case Form::Conditional: return conditional(syntax);
    case Form::Cast: {
        const Phrase value = expression(syntax[1]);
        if (type.isPrimitive())
            return exactly(value, type.base);
        if (value.type == Base::Null)
            return withTypedNull(value, type);
        if (type.isRecord())
            return value;
        return note.field ? decayed(value) : assigned(value, type);
    }
    case Form::Member:
        // The compiler has matched both names of a constant with its own.
        if (note.constant)
            return {std::string(syntax[0].text) + '.' + std::string(syntax[1].text), type};
        return {expression(syntax[0]).at(Level::Primary) + ".length", type};
    case Form::Index: {
        const Phrase array = expression(syntax[0]);
        // Brackets straight after new int[2] would be a second dimension.
        const std::string items =
            array.text.starts_with("new ") ? '(' + array.text + ')' : array.at(Level::Primary);
        return {.text = items + '[' + operand(expression(syntax[1])).text + ']',
                .type = type,
                .mayBeNull = type.isNullable() && (array.mayBeNull || checked_.changesElements)};
    }
    case Form::New: return creation(syntax);
    case Form::Switch: return switchExpression(syntax);
    default: return call(syntax);
    }
}

std::vector<Phrase> Printer::expressions(const Syntax& list) {
    std::vector<Phrase> phrases;
    phrases.reserve(list.size());
    for (const Syntax& item : list.children)
        phrases.push_back(expression(item));
    return phrases;
}

Phrase Printer::variable(const Syntax& syntax) {
    const Note& note = noteOn(syntax);
    const JavaType type = printedType(note.type);
    if (!note.parameter.empty())
        return {std::string(note.parameter), type};
    if (note.declared != nullptr) {
        const Local& local = locals_.at(note.declared);
        return {.text = local.name, .type = type, .mayBeNull = type.isNullable() && local.mayBeNull};
    }
    if (type == Base::Null)
        return {.text = "null", .type = type, .mayBeNull = true};
    return {note.constant->whole != 0 ? "true" : "false", type};
}

Phrase Printer::field(const Syntax& syntax) {
    const std::size_t index = *noteOn(syntax).field;
    if (syntax.form == Form::Member || syntax.form == Form::MethodCall)
        return fieldOf(expression(syntax[0]), index);
    return fieldOf({index < checked_.program->signature.input.size() ? "row" : "a"}, index);
}

Phrase Printer::unary(const Syntax& syntax) {
    const bool after = syntax.form == Form::Postfix;
    const std::string symbol(syntax[after ? 1 : 0].text);
    const Syntax& inner = syntax[after ? 0 : 1];
    const JavaType type = printedType(noteOn(syntax).type);
    if (inner.form == Form::Number)
        return {symbol + printedNumber(inner), type, Level::Unary};
    const Phrase value = operand(expression(inner));
    if (symbol.size() == 2) {
        ++effects_;
        return {.text = after ? value.text + symbol : symbol + value.text,
                .type = value.type,
                .level = Level::Unary,
                .isStatement = true};
    }
    // Two signs in a row would be a decrement or an increment.
    return {symbol + value.at(value.text.starts_with(symbol) ? Level::Primary : Level::Unary), type,
            Level::Unary};
}

Phrase Printer::binary(const Syntax& syntax) {
    const std::string_view symbol = syntax[1].text;
    const JavaType type = noteOn(syntax).type;
    const Phrase left = expression(syntax[0]);
    const Phrase right = expression(syntax[2]);
    if (type == Base::String)
        return infix(joinable(left), symbol, joinable(right), type);
    if (symbol != "==" && symbol != "!=")
        return infix(operand(left), symbol, operand(right), type);
    if (left.type == Base::Null || right.type == Base::Null ||
        (!left.type.isScalar() && !right.type.isScalar()))
        return infix(boxed(left), symbol, boxed(right), type);
    // A field is a number in the job, but a box here, and Java would ask whether two boxes are one object.
    const Phrase second = operand(right);
    return infix(second.type.isPrimitive() ? operand(left) : primitive(left), symbol, second, type);
}

Phrase Printer::assignment(const Syntax& syntax) {
    const Phrase target = expression(syntax[0]);
    Phrase given = expression(syntax[2]);
    const std::string symbol(syntax[1].text);
    ++effects_;
    if (symbol == "=") {
        given = assigned(given, target.type);
    } else if (target.type == Base::String) {
        given = joinable(given);
    } else {
        given = operand(given);
    }
    return {.text = target.text + ' ' + symbol + ' ' + given.text,
            .type = target.type,
            .level = Level::Assignment,
            .mayBeNull = target.mayBeNull,
            .isStatement = true};
}

Phrase Printer::conditional(const Syntax& syntax) {
    const JavaType type = printedType(noteOn(syntax).type);
    const Phrase test = operand(expression(syntax[0]));
    Phrase yes = expression(syntax[1]);
    Phrase no = expression(syntax[2]);
    // Java unboxes both choices if either is a primitive, so that has to agree with the type.
    if (type.isPrimitive()) {
        no = operand(no);
        yes = no.type.isPrimitive() ? operand(yes) : primitive(yes);
    } else {
        yes = boxed(nullable(yes));
        no = boxed(nullable(no));
    }
    if (noteOn(syntax[0]).constant) { // javac keeps only the choice that is taken.
        yes = withTypedNull(yes, type);
        no = withTypedNull(no, type);
    }
    const auto aboveChoice = static_cast<Level>(static_cast<int>(Level::Choice) + 1);
    return {test.at(aboveChoice) + " ? " + yes.at(aboveChoice) + " : " + no.at(Level::Choice), type,
            Level::Choice, type.isNullable() && (yes.mayBeNull || no.mayBeNull)};
}

std::vector<std::string> Printer::labels(const Syntax& list, const Phrase& subject) {
    std::vector<std::string> texts;
    for (const Phrase& label : expressions(list))
        texts.push_back(subject.type.shape == Shape::Boxed ? exactly(label, subject.type.base).text
                                                           : label.text);
    return texts;
}

Phrase Printer::switchExpression(const Syntax& syntax) {
    needRelease(14);
    const JavaType type = printedType(noteOn(syntax).type);
    if (type == Base::Null)
        refusePrinting(Tr::tr("a switch that gives only null"), syntax.begin);
    const Phrase subject = operand(expression(syntax[0]));
    Phrase result{"switch (" + subject.text + ") {", type, Level::Choice};
    for (const Syntax& one : std::span(syntax.children).subspan(1)) {
        const Phrase given = withTypedNull(expression(one[1][0]), type);
        const Phrase choice =
            type.isPrimitive() ? primitive(exactly(given, type.base)) : boxed(assigned(given, type));
        result.text += (one[0].size() == 0 ? " default" : " case " + join(labels(one[0], subject), ", ")) +
                       " -> " + choice.text + ';';
        result.mayBeNull = result.mayBeNull || choice.mayBeNull;
    }
    result.text += " }";
    return result;
}

Phrase Printer::arrayValues(const Syntax& list, JavaType type) {
    Phrase result{.type = type};
    std::vector<std::string> texts;
    for (const Phrase& item : expressions(list)) {
        texts.push_back(assigned(item, type.base).text);
        result.mayBeNull = result.mayBeNull || item.mayBeNull;
    }
    result.text = '{' + join(texts, ", ") + '}';
    return result;
}

Phrase Printer::creation(const Syntax& syntax) {
    const Note& note = noteOn(syntax);
    const JavaType type = printedType(note.type);
    const Syntax& contents = syntax[1];
    if (contents.form == Form::ArrayValues) {
        Phrase array = arrayValues(contents, type);
        array.text = "new " + nameOf(type) + ' ' + array.text;
        return array;
    }
    if (type.isArray())
        return {.text =
                    "new " + std::string(nameOf(type.base)) + '[' + operand(expression(contents)).text + ']',
                .type = type,
                .mayBeNull = true};
    if (note.meaning == Meaning::Library)
        return libraryCall(note, expressions(contents));
    const Phrase empty = type.isScalar()
                             ? Phrase{zeroOf(type.base), type.holds(Base::Boolean) ? Base::Boolean : Base::Int}
                             : Phrase{"\"\"", Base::String};
    const Phrase given = contents.size() == 0 ? empty : operand(expression(contents[0]));
    if (given.type == Base::Null)
        return callOf("Objects.requireNonNull", {castOf(given, printedName(type), type)}, type);
    // A Text holds half a surrogate pair as a question mark, which a field never needs.
    if (note.type == JavaType(Base::String, Shape::Writable) && contents.size() == 1 &&
        !noteOn(contents[0]).field && !noteOn(contents[0]).type.isRecord())
        return callOn(callOf("new Text", {given}, type), "toString", {}, type);
    if (type != Base::Builder)
        return type.isScalar() ? exactly(given, type.base) : given;
    if (contents.size() == 0 || given.type.isWhole())
        return callOf("new StringBuilder", {}, type);
    return callOf("new StringBuilder", {given.type == Base::String ? given : asString(given)}, type);
}

} // namespace shufflescope::java
