#include "engine/java/printing/printer.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

Level levelOfSymbol(std::string_view symbol) {
    constexpr std::array<std::string_view, 10> levels{
        " || ", " && ", " | ", " ^ ", " & ", " == != ", " < > <= >= ", " << >> >>> ", " + - ", " * / % "};
    const std::string spaced = ' ' + std::string(symbol) + ' ';
    const auto level = std::find_if(levels.begin(), levels.end(),
                                    [&](std::string_view row) { return row.find(spaced) != row.npos; });
    return static_cast<Level>(static_cast<int>(Level::Choice) + 1 + (level - levels.begin()));
}

} // namespace

Phrase callOf(std::string_view method, const std::vector<Phrase>& arguments, JavaType result) {
    Phrase call{.type = result, .isStatement = true};
    std::vector<std::string> texts;
    for (const Phrase& argument : arguments) {
        texts.push_back(argument.text);
        call.hasEffects = call.hasEffects || argument.hasEffects;
    }
    call.text = std::string(method) + '(' + join(texts, ", ") + ')';
    return call;
}

Phrase callOn(const Phrase& object, std::string_view method, const std::vector<Phrase>& arguments,
              JavaType result) {
    Phrase call = callOf(object.at(Level::Primary) + '.' + std::string(method), arguments, result);
    call.hasEffects = call.hasEffects || object.hasEffects;
    return call;
}

Phrase infix(const Phrase& left, std::string_view symbol, const Phrase& right, JavaType result) {
    const Level level = levelOfSymbol(symbol);
    const auto tighter = static_cast<Level>(static_cast<int>(level) + 1);
    return {left.at(level) + ' ' + std::string(symbol) + ' ' + right.at(tighter), result, level};
}

Phrase castOf(const Phrase& phrase, std::string_view name, JavaType result) {
    return {.text = '(' + std::string(name) + ") " + phrase.at(Level::Unary),
            .type = result,
            .level = Level::Unary,
            .hasEffects = phrase.hasEffects};
}

Phrase Printer::fieldOf(const Phrase& record, std::size_t field) const {
    const Type type = fields_[field].type;
    Base number = Base::Long;
    if (type == Type::Int)
        number = Base::Int;
    else if (type == Type::Double)
        number = Base::Double;
    return {.text = record.at(Level::Primary) + '.' + fields_[field].name,
            .type = type == Type::Text ? JavaType(Base::String) : JavaType(number, Shape::Boxed),
            .mayBeNull = type != Type::Text,
            .isMoment = type == Type::Date,
            .hasEffects = record.hasEffects};
}

std::vector<Phrase> Printer::fieldsOf(const Phrase& record) const {
    const Signature& signature = checked_.program->signature;
    const bool isKey = record.type == Base::Key;
    const std::size_t first = signature.input.size() + (isKey ? 0 : signature.key.size());
    std::vector<Phrase> fields;
    for (std::size_t i = 0; i < (isKey ? signature.key : signature.value).size(); ++i)
        fields.push_back(fieldOf(record, first + i));
    return fields;
}

/// A key or a value of one field becomes that field.
Phrase Printer::decayed(const Phrase& phrase) const {
    if (!phrase.type.isRecord())
        return phrase;
    const std::vector<Phrase> fields = fieldsOf(phrase);
    return fields.size() == 1 ? fields[0] : phrase;
}

Phrase Printer::unlessNull(const Phrase& phrase, const std::function<Phrase(const Phrase&)>& change,
                           const std::string& otherwise) const {
    if (!phrase.mayBeNull)
        return change(phrase);
    Phrase present = phrase;
    present.mayBeNull = false;
    // Writing it twice would repeat its effects, and double the text at each level of nested choices.
    const bool repeats = !phrase.hasEffects && phrase.text.find('?') == std::string::npos;
    if (!repeats) {
        present.text = freshName("present");
        present.level = Level::Primary;
    }
    const Phrase changed = change(present);
    return {.text = repeats ? phrase.at(Level::Unary) + " == null ? " + otherwise + " : " + changed.text
                            : "java.util.Optional.ofNullable(" + phrase.text + ").map(" + present.text +
                                  " -> " + changed.text + ").orElse(" + otherwise + ')',
            .type = changed.type.isScalar() ? JavaType(changed.type.base, Shape::Boxed) : changed.type,
            .level = repeats ? Level::Choice : Level::Primary,
            .mayBeNull = otherwise == "null",
            .hasEffects = phrase.hasEffects};
}

/// For a place where null is an error, and Java unboxes by itself.
Phrase Printer::operand(const Phrase& phrase) const {
    const Phrase value = decayed(phrase);
    return value.isMoment ? callOn(value, "millis", {}, Base::Long) : value;
}

/// For a place where null is a value. A date becomes its milliseconds.
Phrase Printer::nullable(const Phrase& phrase) const {
    return phrase.isMoment ? unlessNull(phrase, [this](const Phrase& date) { return operand(date); }) : phrase;
}

Phrase Printer::primitive(const Phrase& phrase) const {
    const Phrase value = operand(phrase);
    if (value.type.shape != Shape::Boxed)
        return value;
    return callOn(value, std::string(nameOf(value.type.base)) + "Value", {}, value.type.base);
}

Phrase Printer::boxed(const Phrase& phrase) const {
    const JavaType box(phrase.type.base, Shape::Boxed);
    return phrase.type.isPrimitive() ? callOf(nameOf(box) + ".valueOf", {phrase}, box) : phrase;
}

/// A scalar of this type, or its box.
Phrase Printer::exactly(const Phrase& phrase, Base to) const {
    const Phrase value = operand(phrase);
    if (value.type.base == to)
        return value;
    const bool isDigits = value.text.find_first_not_of("0123456789") == std::string::npos;
    if (isDigits && value.type == Base::Int && to > Base::Int)
        return {value.text + (to == Base::Long ? "L" : ".0"), to};
    // A cast can unbox and widen, but not unbox and narrow.
    return castOf(widens(value.type.base, to) ? value : primitive(value), nameOf(to), to);
}

Phrase Printer::assigned(const Phrase& phrase, JavaType to) const {
    if (to.isRecord() || phrase.type == Base::Null)
        return phrase;
    const Phrase value = decayed(phrase);
    if (to.isPrimitive())
        return widens(value.type.base, to.base) ? operand(value) : exactly(value, to.base);
    return to.isScalar() && value.type.base != to.base ? exactly(value, to.base) : nullable(value);
}

/// What Java's own conversion to a String turns into the engine's text.
Phrase Printer::joinable(const Phrase& phrase) const {
    if (phrase.type == Base::Null)
        return {"\"null\"", Base::String};
    if (!phrase.type.holds(Base::Double))
        return nullable(phrase);
    // Before JDK 19, Double.toString does not always give the shortest digits.
    return unlessNull(
        phrase, [](const Phrase& number) { return callOf("Fields.print", {number}, Base::String); },
        "\"null\"");
}

Phrase Printer::asString(const Phrase& phrase) const {
    const Phrase value = joinable(phrase);
    return value.type == Base::String && !value.mayBeNull ? value
                                                          : callOf("String.valueOf", {value}, Base::String);
}

} // namespace shufflescope::java
