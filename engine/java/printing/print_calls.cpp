#include "engine/java/library/library.h"
#include "engine/java/printing/printer.h"

namespace shufflescope::java {
namespace {

/// A lone null would be taken for the array of a method's variable arguments.
void guardLoneNull(std::span<Phrase> arguments, std::string_view type) {
    if (arguments.size() == 1 && arguments[0].type == Base::Null)
        arguments[0] = castOf(arguments[0], type, Base::Null);
}

} // namespace

Phrase Printer::call(const Syntax& syntax) {
    const Note& note = noteOn(syntax);
    if (note.meaning == Meaning::Output)
        return outputCall(syntax);
    const JavaType type = printedType(note.type);
    std::vector<Phrase> operands;
    if (!note.onClass)
        operands.push_back(expression(syntax[0]));
    for (Phrase& argument : expressions(syntax[2]))
        operands.push_back(std::move(argument));

    switch (note.meaning) {
    case Meaning::Library: return libraryCall(note, std::move(operands));
    case Meaning::Format:
        operands[0] = decayed(operands[0]);
        for (Phrase& part : operands)
            part = nullable(part);
        guardLoneNull(std::span(operands).subspan(1), "Object");
        operands.insert(operands.begin(), {"Locale.ROOT"});
        return callOf("String.format", operands, type);
    case Meaning::ToText: {
        if (note.onClass) {
            const JavaType owner = *typeNamed(syntax[0].text);
            return asString(owner.isScalar() ? exactly(operands[0], owner.base) : operands[0]);
        }
        Phrase object = operand(operands[0]);
        object.mayBeNull = false; // The engine stops at a null here.
        return object.type.isPrimitive() || object.type == Base::String || object.type.holds(Base::Double)
                   ? asString(object)
                   : callOn(object, "toString", {}, type);
    }
    case Meaning::Unboxing: return note.field ? decayed(operands[0]) : exactly(operands[0], type.base);
    case Meaning::Equality: return equality(syntax, operands);
    case Meaning::RecordOrder:
        return callOn(operands[0], type == Base::Int ? "compareTo" : "equals", {operands[1]}, type);
    case Meaning::Fetch:
        ++effects_;
        ++fetches_;
        return callOn(operands[0], "next", {}, type);
    default: return callOn(operands[0], syntax[1].text, {}, type); // A name that the compiler has matched.
    }
}

Phrase Printer::libraryCall(const Note& note, std::vector<Phrase> operands) {
    const LibraryEntry& entry = *note.entry;
    const std::string name(entry.name);
    const bool appends = name == "append" || name == "insert";
    for (Phrase& given : operands)
        given = appends && &given == &operands.back() ? joinable(given) : operand(given);
    if (name == "insert") // With a boxed index, two overloads would fit.
        operands[1] = primitive(operands[1]);
    if (name == "insert" && operands[2].type == Base::Builder) // It may be the builder that is changing.
        operands[2] = asString(operands[2]);

    if (entry.owner.ends_with('.')) {
        // Java would take the overload for float.
        if (entry.owner == "Math." && (name == "round" || name == "signum"))
            operands[0] = exactly(operands[0], Base::Double);
        if (name == "join")
            guardLoneNull(std::span(operands).subspan(1), "String");
        const Phrase result = callOf(std::string(entry.owner) + name, operands, entry.result);
        // Java 8 has no floorMod(long, int).
        const bool narrows =
            name == "floorMod" && entry.result == Base::Int && operands[0].type.holds(Base::Long);
        return narrows ? castOf(result, "int", Base::Int) : result;
    }
    if (entry.owner == "Text") {
        for (Phrase& text : operands)
            text = callOf("new Text", {text}, Base::String);
        return callOn(operands[0], name, {operands.begin() + 1, operands.end()}, Base::Int);
    }
    if (entry.parameters[0].isScalar())
        return boxMethod(note, operands);

    const Phrase object = operands[0];
    operands.erase(operands.begin());
    if (object.type == Base::Builder && name == "isEmpty") // It came with Java 15.
        return infix(callOn(object, "length", {}, Base::Int), "==", {"0", Base::Int}, Base::Boolean);
    if (entry.result == Base::Builder || entry.result == Base::Void)
        ++effects_;
    if (name == "strip" || name == "isBlank" || name == "repeat")
        needRelease(11);
    if (name == "toLowerCase" || name == "toUpperCase")
        operands.push_back({"Locale.ROOT"});
    return callOn(object, name, operands, entry.result);
}

/// A method of a box or a Writable, which the subset also allows on a primitive.
Phrase Printer::boxMethod(const Note& note, const std::vector<Phrase>& operands) const {
    const LibraryEntry& entry = *note.entry;
    const JavaType box(entry.parameters[0].base, Shape::Boxed);
    if (entry.name == "hashCode" && (entry.owner == "LongWritable" || entry.owner == "DoubleWritable"))
        return callOf("Fields.hash", operands, entry.result);
    if (!note.onClass && operands[0].type == box && operands.back().type.base == box.base)
        return callOn(operands[0], entry.name, {operands.begin() + 1, operands.end()}, entry.result);
    return callOf(nameOf(box) + '.' + std::string(entry.name == "compareTo" ? "compare" : entry.name), operands,
                  entry.result);
}

Phrase Printer::equality(const Syntax& syntax, const std::vector<Phrase>& operands) const {
    const Note& note = noteOn(syntax);
    const Phrase first = note.onClass ? nullable(decayed(operands[0])) : operand(operands[0]);
    const Phrase second = nullable(decayed(operands[1]));
    if (note.onClass || first.type.isPrimitive() || first.type == Base::Null)
        return callOf("Objects.equals", {first, second}, Base::Boolean);
    return callOn(first, "equals", {second}, Base::Boolean);
}

Phrase Printer::emitted(const Phrase& phrase, Type type) const {
    const Phrase empty{"\"\"", Base::String};
    if (phrase.type == Base::Null)
        return type == Type::Text ? empty : phrase;
    if (type == Type::Text)
        return phrase.mayBeNull ? callOf("Objects.toString", {phrase, empty}, Base::String) : phrase;
    if (type == Type::Date)
        return phrase.isMoment ? phrase : unlessNull(phrase, [](const Phrase& millis) {
            return callOf("Moment.ofMillis", {millis}, Base::Void);
        });
    Base base = Base::Double;
    if (type == Type::Int)
        base = Base::Int;
    else if (type == Type::Long)
        base = Base::Long;
    if (phrase.type.base == base && !phrase.isMoment)
        return phrase;
    return unlessNull(phrase, [&](const Phrase& number) { return exactly(number, base); });
}

Phrase Printer::outputCall(const Syntax& call) {
    const Syntax& list = call.children.back();
    const bool isPair = call.form == Form::MethodCall && list.size() == 2 && hook_ != Hook::Mapper;
    struct Argument {
        Phrase phrase;
        Offset at = 0;
        std::size_t effects = 0;
        std::size_t fetches = 0;
    };
    std::vector<Argument> arguments;
    for (const Syntax& item : list.children)
        if (noteOn(item).type != Base::NullWritable && !(isPair && noteOn(item).type == Base::Null))
            arguments.push_back({expression(item), item.begin, effects_, fetches_});

    // The engine reads each argument at once, while write gets objects that a later argument can change.
    std::vector<Phrase> cells;
    for (const auto& [phrase, at, effects, fetches] : arguments) {
        if (hook_ == Hook::Mapper) {
            cells.push_back(emitted(phrase, checked_.program->signature.emitted[cells.size()].type));
        } else if (phrase.type.isRecord() && fetches != fetches_ && !isPair) {
            const std::vector<Phrase> fields = fieldsOf(phrase);
            if (phrase.hasEffects && fields.size() != 1)
                refusePrinting(Tr::tr("a write that fetches two values"), at);
            cells.insert(cells.end(), fields.begin(), fields.end());
        } else {
            const bool showsNull = phrase.type == Base::Builder || phrase.type.holds(Base::Boolean) ||
                                   phrase.type.holds(Base::Char);
            const bool changes = phrase.type == Base::Builder && effects != effects_;
            cells.push_back(changes || (showsNull && phrase.mayBeNull) ? asString(phrase) : phrase);
        }
    }
    if (hook_ != Hook::Mapper)
        guardLoneNull(cells, "Object");
    return callOf(hook_ == Hook::Mapper ? "emit" : "write", cells, Base::Void);
}

} // namespace shufflescope::java
