#include "engine/java/compiling/compiler.h"
#include "engine/java/library/strings.h"

namespace shufflescope::java {
namespace {

/// A copy, because the syntax tree is gone by the time that the code runs.
struct QuotedArgument {
    QString text;
    Offset begin;
};

/// One argument of emit(…) or write(…).
struct OutputPart {
    std::optional<FieldRead> field; ///< Passed on as it is, so that a date stays one.
    const Node* node = nullptr;
    JavaType type;
    Type as = Type::Text;
    std::optional<QuotedArgument> mustBeThere; ///< Hadoop's write gives null a meaning of its own.
    const Syntax* argument = nullptr;          ///< Only for compiling.
    bool isNull = false;                       ///< The argument is the literal null.
};

Type fieldTypeOf(Base base) {
    if (base == Base::Double)
        return Type::Double;
    return base == Base::Long ? Type::Long : Type::Int;
}

Value dateOfMillis(std::int64_t millis) {
    constexpr std::int64_t day = 86'400'000;
    constexpr std::int64_t yearZero = -719'528 * day;
    constexpr std::int64_t yearTenThousand = 2'932'897 * day;
    if (millis < yearZero || millis >= yearTenThousand)
        fail(fill(Tr::tr("%1 milliseconds is not a date in the years 0 to 9999."), millis));
    return Value::of(millis % day == 0 ? Kind::Day : Kind::UtcTime, millis * 1000);
}

Value evaluate(const OutputPart& part, Frame& frame, bool emits) {
    if (part.field)
        return part.field->value(frame);
    const Cell cell = part.node->run(frame);
    // A column of text has no missing values.
    if (part.type.isNullable() && cell.isNull()) {
        if (part.mustBeThere)
            fail(fill(Tr::tr(
                          "%1 is null. On Hadoop a mapper fails at that, and a reducer leaves it out with its "
                          "separator. Write NullWritable.get() for that."),
                      part.mustBeThere->text),
                 part.mustBeThere->begin);
        return emits && part.as == Type::Text ? Value::ofText("") : Value();
    }
    switch (part.as) {
    case Type::Text: return Value::ofText(encodable(frame, cell).text());
    case Type::Double: return Value::ofDouble(cell.real);
    case Type::Date: return dateOfMillis(cell.whole);
    default: return Value::of(kindOf(part.as), cell.whole);
    }
}

/// Whether a whole number is too large for its field shows only when the code runs.
bool canHold(Type field, Type written) {
    if (written == Type::Int || written == Type::Long)
        return field == Type::Int || field == Type::Long || field == Type::Double;
    return field == written;
}

void checkCombinersRecord(const std::vector<OutputPart>& parts, const Signature& signature,
                          const Syntax& name) {
    constexpr std::array typeNames{"int", "long", "double", "text", "date"};
    std::vector<FieldDecl> readable = signature.input;
    for (const std::vector<FieldDecl>* side : {&signature.key, &signature.value})
        readable.insert(readable.end(), side->begin(), side->end());
    const auto record = std::span(readable).subspan(signature.input.size());
    if (parts.size() != record.size())
        fail(
            fill(Tr::tr(
                     "The combiner writes %1 values, and a record has %2: the key's fields, then the value's."),
                 parts.size(), record.size()),
            name.begin);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const OutputPart& part = parts[i];
        const bool fits =
            part.isNull ? record[i].type != Type::Text
                        : canHold(record[i].type, part.field ? readable[part.field->field].type : part.as);
        if (!fits)
            fail(fill(Tr::tr("The combiner writes %1 as \"%2\", whose type %3 cannot hold it. A combiner "
                             "must write the types that the mapper emits."),
                      excerpt(part.argument->text), excerpt(record[i].name),
                      typeNames.at(static_cast<std::size_t>(record[i].type))),
                 part.argument->begin);
    }
}

} // namespace

Operand Compiler::outputCall(const Syntax& name, const Syntax& arguments, const Syntax& syntax) {
    const bool emits = hook_ == Hook::Mapper;
    const bool named = syntax.form == Form::MethodCall || name.text == (emits ? "emit" : "write");
    if (!named || inState_ || (!emits && hook_ != Hook::Reducer))
        fail(name.text == "emit"
                 ? Tr::tr("Only a mapper can call emit. A reducer calls write.")
                 : Tr::tr("Only a reducer and its cleanup can call write. A mapper calls emit."),
             name.begin);

    noteOn(syntax).meaning = Meaning::Output;
    std::vector<Operand> given;
    std::size_t fetchesAtFirst = 0;
    for (const Syntax& argument : arguments.children) {
        given.push_back(value(argument));
        fetchesAtFirst = given.size() == 1 ? fetches_ : fetchesAtFirst;
    }
    // Hadoop's write is given objects, so the key is the one that stands after a fetch in the second argument.
    const bool isPair = syntax.form == Form::MethodCall && given.size() == 2;
    const bool keyIsLast = isPair && fetches_ != fetchesAtFirst && given[0].row;
    if (isPair && !keyIsLast)
        checkUnchangedSince(fetchesAtFirst, given[0]);
    if (syntax.form == Form::MethodCall && isPasted_)
        checkPair(given, name);
    std::erase_if(given, [&](const Operand& operand) {
        return operand.type == Base::NullWritable || (isPair && !emits && operand.type == Base::Null);
    });
    if (isPair && given.empty())
        refuse(Tr::tr("a write of neither a key nor a value"), name.begin);
    const std::size_t lateParts = keyIsLast ? fieldsOf(sideOf(given[0])).size() : 0;
    const std::vector<FieldDecl>& emitted = program_.signature.emitted;
    if (emits && given.size() != emitted.size()) {
        std::vector<std::string> names;
        names.reserve(emitted.size());
        for (const FieldDecl& field : emitted)
            names.push_back(field.name);
        fail(fill(Tr::tr("emit takes one value for each of map.fields (%1), but is given %2."),
                  join(names, ", "), given.size()),
             name.begin);
    }

    std::vector<OutputPart> parts;
    const auto addField = [&](const Operand& operand) {
        const Node* const row = operand.field->row;
        parts.push_back(
            {FieldRead{operand.field->field, sightedRecord(row, *operand.syntax, {*operand.field})}});
    };
    for (const Operand& operand : given) {
        const std::size_t first = parts.size();
        if (emits) {
            const Type type = emitted[parts.size()].type;
            const bool staysNull = operand.type.isNullable() && type != Type::Text;
            const Operand converted =
                assigned(operand.loosened(), {baseOf(type), staysNull ? Shape::Boxed : Shape::Plain});
            if (operand.field && program_.signature.input[operand.field->field].type == type)
                addField(operand);
            else if (staysNull && operand.type.isNumber() && operand.type.base != baseOf(type))
                parts.push_back({{}, widenedOrNull(operand, baseOf(type)), converted.type, type});
            else
                parts.push_back({{}, converted.node, converted.type, type});
        } else if (operand.type.isRecord()) {
            if (classOf(sideOf(operand)).isUsers)
                requireUsual(operand, "toString", operand.syntax->begin);
            for (const FieldRead& field : useAllFields(operand))
                parts.push_back({field});
        } else if (operand.field) {
            addField(operand);
        } else if (operand.type.isNumber() && operand.type.base != Base::Char) {
            parts.push_back({{}, operand.node, operand.type, fieldTypeOf(operand.type.base)});
        } else {
            const bool isText = operand.type.holds(Base::String) || operand.type == Base::Null;
            parts.push_back({{}, isText ? operand.node : asString(operand).node, Base::String});
        }
        if (isPair && first < parts.size())
            parts[first].mustBeThere = QuotedArgument{excerpt(operand.syntax->text), operand.syntax->begin};
        for (OutputPart& part : std::span(parts).subspan(first)) {
            part.argument = operand.syntax;
            part.isNull = operand.type == Base::Null;
        }
    }
    if (combines_)
        checkCombinersRecord(parts, program_.signature, name);

    return {makeAt(name.begin,
                   [parts, emits, lateParts](Frame& frame) {
                       frame.output.clear();
                       for (const OutputPart& part : parts) {
                           frame.output.push_back(evaluate(part, frame, emits));
                           frame.spend(2 + frame.output.back().size / 8);
                       }
                       for (std::size_t i = 0; i < lateParts; ++i)
                           frame.output[i] = evaluate(parts[i], frame, emits);
                       frame.spend(budget::stepsPerLine);
                       if (emits)
                           (*frame.emit)(frame.output);
                       else
                           (*frame.write)(frame.output, frame.valuesRead);
                       return Cell();
                   }),
            Base::Void, &syntax};
}

/// A pasted method calls Hadoop's own write, which takes a key and a value of the classes in the heading.
void Compiler::checkPair(const std::vector<Operand>& given, const Syntax& name) {
    if (given.size() != 2)
        fail(Tr::tr("Hadoop's write takes a key and a value."), name.begin);
    for (std::size_t i = 0; i < outputClasses_.size(); ++i) {
        const Operand& operand = given[i];
        const std::string_view wanted = outputClasses_[i];
        const bool fits = operand.type == Base::Null || isGeneralType(wanted) ||
                          (operand.type.isRecord() && classOf(sideOf(operand)).name == wanted);
        if (fits)
            continue;
        const std::optional<JavaType> type = typeNamed(wanted);
        if (!type)
            fail(fill(Tr::tr("%1 has the type %2, but %3 is needed here."), excerpt(operand.syntax->text),
                      nameOf(operand.type), excerpt(wanted)),
                 operand.syntax->begin);
        assigned(operand, *type);
    }
}

const Node* Compiler::widenedOrNull(const Operand& operand, Base to) {
    if (to != Base::Double)
        return operand.node;
    return make([node = operand.node](Frame& frame) {
        const Cell cell = node->run(frame);
        return cell.isNull() ? cell : Cell::ofReal(static_cast<double>(cell.whole));
    });
}

} // namespace shufflescope::java
