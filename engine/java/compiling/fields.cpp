#include "engine/java/compiling/compiler.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

void noteOnce(std::vector<std::size_t>& fields, std::size_t index) {
    if (std::find(fields.begin(), fields.end(), index) == fields.end())
        fields.push_back(index);
}

/// A number or a date is a Writable, so that .get() works on it and it can be null.
JavaType javaTypeOf(Type type) {
    return {baseOf(type), type == Type::Text ? Shape::Plain : Shape::Writable};
}

/// Reads one field. Where `ifMissing` names the code, a missing value fails there; otherwise it is null.
template <Type FieldType>
struct FieldReader {
    FieldRead read;
    std::string_view ifMissing;
    Offset at = 0;

    Cell operator()(Frame& frame) const {
        const std::size_t row = frame.rowOf(read.row->run(frame), read.field);
        const BoundField& field = frame.fields[read.field];
        if constexpr (FieldType == Type::Text)
            return Cell::ofText(field.column->text(row));
        if (field.missing != nullptr && field.missing[row] != 0) [[unlikely]] {
            if (!ifMissing.empty())
                failOnNull(ifMissing, at);
            return {};
        }
        if constexpr (FieldType == Type::Double)
            return Cell::ofReal(fromOrderedBits(field.cells[row]));
        return Cell::ofWhole(FieldType == Type::Date ? epochMillis(field.cells[row]) : field.cells[row]);
    }
};

} // namespace

const std::vector<FieldDecl>& Compiler::fieldsOf(Side side) const {
    const Signature& signature = program_.signature;
    if (side == Side::Input)
        return signature.input;
    return side == Side::Key ? signature.key : signature.value;
}

Compiler::Side Compiler::sideOf(const Operand& record) {
    return record.type.base == Base::Key ? Side::Key : Side::Value;
}

Operand Compiler::recordAt(Base base, std::size_t row) {
    return {.node = reader(newSlot(Cell::ofWhole(static_cast<std::int64_t>(row)))), .type = base, .row = row};
}

FieldRead Compiler::useField(Side side, std::size_t index, const Node* row) {
    Usage& usage = program_.usage;
    if (side == Side::Input)
        noteOnce(usage.inputFields, index);
    else
        noteOnce(side == Side::Key ? usage.keyFields : usage.valueFields, index);
    if (side == Side::Key && afterValuesLoop_ &&
        std::none_of(exits_.begin(), exits_.end(), [](const Exit& exit) { return exit.fetchesValues; }))
        noteOnce(usage.keyFieldsAfterLoop, index);
    const std::size_t before = (side > Side::Input ? fieldsOf(Side::Input).size() : 0) +
                               (side > Side::Key ? fieldsOf(Side::Key).size() : 0);
    return {before + index, row};
}

std::vector<FieldRead> Compiler::useAllFields(const Operand& record) {
    std::vector<FieldRead> fields;
    const Node* const row = nonNull(record).node;
    for (std::size_t i = 0; i < fieldsOf(sideOf(record)).size(); ++i)
        fields.push_back(useField(sideOf(record), i, row));
    if (fields.empty())
        return fields;
    // The expression runs once, for the first field, in case it is a call of next().
    const Slot slot = newSlot();
    const Node* const again = reader(slot);
    for (FieldRead& field : fields)
        field.row = again;
    const Node* const first = make([=](Frame& frame) { return frame.slots[slot] = row->run(frame); });
    fields[0].row = sightedRecord(first, *record.syntax, fields);
    return fields;
}

Operand Compiler::field(const Operand& record, Side side, std::size_t index, const Syntax& syntax,
                        bool byGetter) {
    const Type type = fieldsOf(side)[index].type;
    const FieldRead read = useField(side, index, nonNull(record).node);
    const auto makeReader = [&](std::string_view ifMissing) {
        switch (type) {
        case Type::Text: return make(FieldReader<Type::Text>{read, ifMissing, syntax.begin});
        case Type::Double: return make(FieldReader<Type::Double>{read, ifMissing, syntax.begin});
        case Type::Date: return make(FieldReader<Type::Date>{read, ifMissing, syntax.begin});
        default: return make(FieldReader<Type::Long>{read, ifMissing, syntax.begin});
        }
    };
    Operand result{.node = makeReader({}),
                   .type = javaTypeOf(type),
                   .syntax = &syntax,
                   .field = read,
                   .unboxed = makeReader(syntax.text),
                   .typing = Typing::JobField,
                   .reused = hook_ == Hook::Reducer};
    // A getter is the user's own even in a bare body, so what the job says of it holds there too.
    const std::optional<JavaType> declared = declaredAs(fieldsOf(side)[index]);
    if (!classOf(side).isUsers && !(byGetter && declared))
        return sighted(result);
    if (declared) {
        result = result.retyped(*declared);
        result.node = declared->isPrimitive() ? result.unboxed : result.node;
    } else {
        result.typing = Typing::Unsure;
        result.unsure = &fieldsOf(side)[index];
    }
    return sighted(result);
}

std::optional<std::size_t> Compiler::findField(Side side, std::string_view name) const {
    const std::vector<FieldDecl>& fields = fieldsOf(side);
    for (std::size_t i = 0; i < fields.size(); ++i)
        if (fields[i].name == name)
            return i;
    const std::string loose = looseName(name);
    for (std::size_t i = 0; i < fields.size(); ++i)
        if (looseName(fields[i].name) == loose)
            return i;
    return {};
}

Operand Compiler::namedField(const Operand& record, const Syntax& name, bool isGetter, const Syntax& syntax) {
    const Side side = sideOf(record);
    const std::vector<FieldDecl>& fields = fieldsOf(side);
    const std::string_view wanted = name.text.substr(isGetter ? 3 : 0);
    requireCast(record);
    if (isPasted_ && !classOf(side).isUsers && !classOf(side).name.empty())
        fail(fill(Tr::tr("A job's Java has no %1.%2. %3"), classOf(side).name, excerpt(name.text), ""),
             name.begin);
    std::optional<std::size_t> index = findField(side, wanted);
    constexpr std::array<std::string_view, 4> positions{"first", "second", "third", "fourth"};
    for (std::size_t i = 0; !index && i < std::min(positions.size(), fields.size()); ++i)
        if (equalsIgnoringCase(wanted, positions[i]))
            index = i;
    if (index) {
        noteOn(syntax).meaning = Meaning::Field;
        return field(record, side, *index, syntax, isGetter);
    }

    std::vector<std::string> known;
    known.reserve(fields.size());
    for (const FieldDecl& candidate : fields)
        known.push_back(candidate.name);
    QString hint = suggestion(wanted, known);
    if (findField(side == Side::Key ? Side::Value : Side::Key, wanted))
        hint = side == Side::Key ? Tr::tr("It is a field of the value.") : Tr::tr("It is a field of the key.");
    fail(fill(side == Side::Key ? Tr::tr("The key has no field \"%1\". %2")
                                : Tr::tr("The value has no field \"%1\". %2"),
              excerpt(wanted), hint)
             .trimmed(),
         name.begin);
}

/// A key or a value of one field is that field's Writable, as it would be in Hadoop.
Operand Compiler::decayed(const Operand& operand) {
    if (!operand.type.isRecord() || fieldsOf(sideOf(operand)).size() != 1)
        return operand;
    const NamedClass& named = classOf(sideOf(operand));
    Operand only = field(operand, sideOf(operand), 0, *operand.syntax);
    if (named.isUsers)
        fail(fill(Tr::tr("%1 has the type %2, not that of its field. Read the field with its getter."),
                  excerpt(operand.syntax->text), excerpt(named.name)),
             operand.syntax->begin);
    only.type.shape = Shape::Writable;
    only.typing = named.name.empty() ? Typing::JobRecord : Typing::Exact;
    return only;
}

Operand Compiler::compareRecords(const Operand& a, const Operand& b, const Syntax& syntax) {
    noteOn(syntax).meaning = Meaning::RecordOrder;
    const std::vector<FieldRead> left = useAllFields(a);
    const std::vector<FieldRead> right = useAllFields(assigned(b, a.type));
    return {makeAt(syntax.begin,
                   [left, right](Frame& frame) {
                       int order = 0;
                       for (std::size_t i = 0; order == 0 && i < left.size(); ++i) {
                           const Value first = left[i].value(frame);
                           frame.spendOnCopy(first.size);
                           order = compareValues(first, right[i].value(frame));
                       }
                       return Cell::ofWhole(order);
                   }),
            Base::Int, &syntax};
}

Operand Compiler::recordMethod(const Operand& record, const Syntax& syntax) {
    const Syntax& name = syntax[1];
    const Syntax& arguments = syntax[2];
    const bool single = fieldsOf(sideOf(record)).size() == 1;
    const bool isWritable = single && !classOf(sideOf(record)).isUsers;
    if (arguments.size() == 0 && name.text == "toString") {
        Operand text = asString(record);
        text.syntax = &syntax;
        return text;
    }
    if (arguments.size() == 0 && name.text == "hashCode") {
        requireUsual(record, name.text, name.begin);
        return {makeAt(syntax.begin,
                       [fields = useAllFields(record)](Frame& frame) {
                           std::uint32_t hash = 0;
                           for (const FieldRead& field : fields) {
                               const Value value = field.value(frame);
                               frame.spendOnText(value.size);
                               hash = 31 * hash + static_cast<std::uint32_t>(hashCode(value));
                           }
                           return Cell::ofWhole(static_cast<std::int32_t>(hash));
                       }),
                Base::Int, &syntax};
    }
    if (arguments.size() == 1 && (name.text == "compareTo" || name.text == "equals")) {
        const Operand other = argumentsFor(record, syntax)[0];
        // Text.compareTo gives a difference, and not just its sign.
        if (isWritable && (other.type != record.type || fieldsOf(sideOf(record))[0].type == Type::Text))
            return method(decayed(record), {other}, syntax);
        requireUsual(record, name.text, name.begin);
        const Operand order = compareRecords(record, other, syntax);
        if (name.text == "compareTo")
            return order;
        return {make([node = order.node](Frame& frame) { return Cell::ofBool(node->run(frame).whole == 0); }),
                Base::Boolean, &syntax};
    }
    const bool isGetter = name.text.starts_with("get") && name.text.size() > 3;
    const bool textLength = isWritable && name.text == "getLength" && !findField(sideOf(record), "length");
    if (arguments.size() == 0 && !textLength && (isGetter || findField(sideOf(record), name.text)))
        return namedField(record, name, isGetter, syntax);
    requireCast(record);
    if (isWritable)
        return method(decayed(record), argumentsFor(record, syntax), syntax);
    if (single && arguments.size() == 0 && name.text == "get") {
        noteOn(syntax).meaning = Meaning::Field;
        return field(record, sideOf(record), 0, syntax);
    }

    std::vector<std::string> known{"compareTo", "equals", "hashCode", "toString"};
    for (const FieldDecl& field : fieldsOf(sideOf(record)))
        known.push_back("get" + toQString(field.name).left(1).toUpper().toStdString() +
                        toQString(field.name).mid(1).toStdString());
    fail(fill(Tr::tr("%1 has no method \"%2\" that takes these arguments. %3"), nameOf(record.type),
              excerpt(name.text), suggestion(name.text, known)),
         name.begin);
}

} // namespace shufflescope::java
