#include "engine/java/compiling/compiler.h"
#include "engine/java/compiling/shown_values.h"

#include <algorithm>

// The places at which the recording form of a routine tells a Tracer its line and its variables.
namespace shufflescope::java {
namespace {

struct VariableInScope {
    std::string_view name;
    JavaType type;
    const Node* node = nullptr;
    Range fields; ///< Into Frame::fields, for a key, a value or the values.
    bool isState = false;
};

QString shownRecord(const Frame& frame, Range fields, std::size_t row) {
    QStringList parts;
    for (std::size_t field = fields.begin; field < fields.end; ++field)
        if (const Column* column = frame.fields[field].column)
            parts += shownValue(column->at(row));
    return parts.size() == 1 ? parts[0] : u'(' + parts.join(QStringLiteral(", ")) + u')';
}

QString shownGroup(const Frame& frame, Range fields) {
    if (fields.empty())
        return counted(frame.group.size(), Tr::tr("1 value"), Tr::tr("%1 values"));
    QStringList items;
    for (std::size_t i = 0; i < std::min(frame.group.size(), mostItemsShown + 1); ++i)
        items += i < mostItemsShown ? shownRecord(frame, fields, frame.group[i]) : QStringLiteral("…");
    return u'[' + items.join(QStringLiteral(", ")) + u']';
}

/// Nothing for a local that has no value yet, and for a value without fields.
std::optional<QString> shownVariable(Frame& frame, const VariableInScope& variable) {
    const Cell cell = variable.node->run(frame);
    if (cell.has(Cell::Unassigned) || (variable.type.isRecord() && variable.fields.empty()))
        return std::nullopt;
    if (variable.type == Base::Values)
        return shownGroup(frame, variable.fields);
    if (!variable.type.isRecord())
        return shown(cell, variable.type);
    return cell.isNull() ? shownValue({})
                         : shownRecord(frame, variable.fields, frame.rowOf(cell, variable.fields.begin));
}

/// The input's fields that the code uses are variables too, unless one of its own hides them.
std::vector<VariableValue> valuesInScope(Frame& frame, std::span<const FieldDecl> input,
                                         const std::vector<VariableInScope>& scope) {
    std::vector<VariableValue> values;
    for (std::size_t i = 0; i < input.size(); ++i)
        if (const Column* column = frame.fields[i].column;
            column != nullptr && std::ranges::count(scope, input[i].name, &VariableInScope::name) == 0)
            values.push_back({toQString(input[i].name), shownValue(column->at(frame.rows[0]))});
    for (const VariableInScope& variable : scope)
        if (const std::optional<QString> value = shownVariable(frame, variable))
            values.push_back({toQString(variable.name), *value, variable.isState});
    return values;
}

} // namespace

const Node* Compiler::traced(const Node* action, std::optional<Offset> at) {
    if (!recording_ || inState_)
        return action;
    const std::size_t keyStart = fieldsOf(Side::Input).size();
    const std::size_t valueStart = keyStart + fieldsOf(Side::Key).size();
    // Only the innermost are kept, so that code with thousands of variables still compiles in linear time.
    std::vector<VariableInScope> scope;
    for (std::size_t i = variables_.size() - std::min(variables_.size(), budget::tracedVariables);
         i < variables_.size(); ++i) {
        const Variable& variable = variables_[i];
        const JavaType type = variable.value.type;
        if (!canShow(type) && !type.isArray() && !type.isRecord() && type != Base::Values)
            continue;
        const Range fields = type.base == Base::Key
                                 ? Range{keyStart, valueStart}
                                 : Range{valueStart, valueStart + fieldsOf(Side::Value).size()};
        if (findVariable(variable.name) == &variable)
            scope.push_back({variable.name, type, variable.value.node, fields, i < stateVariables_});
    }
    const std::span<const FieldDecl> input =
        seesInput_ ? std::span(fieldsOf(Side::Input)) : std::span<const FieldDecl>();
    const std::size_t line = at ? lineAt(source_, *at) : 0;
    return make([action, line, input, scope = std::move(scope)](Frame& frame) {
        const Cell cell = action->run(frame);
        if (frame.tracer != nullptr)
            (*frame.tracer)(line, [&] { return valuesInScope(frame, input, scope); });
        return cell;
    });
}

Statement Compiler::traced(const Statement& statement, const Syntax& syntax) {
    return {traced(statement.node, syntax.begin), statement.completes};
}

} // namespace shufflescope::java
