#include "engine/java/compiling/compiler.h"

// The user's key and value classes are not pasted. What the code needs to know of them, the job must say.
namespace shufflescope::java {
namespace {

JavaType writableOf(Type type) {
    return {baseOf(type), Shape::Writable};
}

/// The types with which a class can declare such a field.
std::vector<JavaType> holdersOf(Type type) {
    if (type == Type::Text)
        return {writableOf(type), Base::String};
    return {baseOf(type), {baseOf(type), Shape::Boxed}, writableOf(type)};
}

std::string entryFor(JavaType holder, const FieldDecl& field) {
    return nameOf(holder) + ' ' + field.name;
}

QString described(const std::vector<FieldDecl>& fields) {
    if (fields.size() > 1)
        return fill(Tr::tr("a class of %1 fields"), fields.size());
    return toQString(fields.empty() ? nameOf(Base::NullWritable) : nameOf(writableOf(fields[0].type)));
}

} // namespace

void Compiler::nameClass(Side side, std::string_view name, Offset at) {
    const std::optional<JavaType> type = typeNamed(name);
    const bool isKeyOrValue = type && type->isRecord();
    if (isGeneralType(name) || (isKeyOrValue && !isPasted_))
        return;
    refuseForeignClass(name, at);
    const std::vector<FieldDecl>& fields = fieldsOf(side);
    const bool isUsers = !type || isKeyOrValue;
    const bool fits = isUsers || (fields.empty() && *type == Base::NullWritable) ||
                      (fields.size() == 1 && *type == writableOf(fields[0].type));
    NamedClass& named = classOf(side);
    if (!fits)
        fail(fill(side == Side::Key
                      ? Tr::tr("The code takes the key for %1, but map.key makes it %2. Hadoop would "
                               "throw a ClassCastException.")
                      : Tr::tr("The code takes the value for %1, but map.value makes it %2. Hadoop "
                               "would throw a ClassCastException."),
                  excerpt(name), described(fields)),
             at);
    if (!named.name.empty() && named.name != name)
        fail(fill(Tr::tr(
                      "The code takes one object for both %1 and %2. Hadoop would throw a ClassCastException."),
                  excerpt(named.name), excerpt(name)),
             at);
    named = {name, isUsers};
}

/// Whose class this is, for a variable that starts as null.
Compiler::Side Compiler::sideNamed(std::string_view className) {
    if (classOf(Side::Key).name == className)
        return Side::Key;
    const bool isValue = classOf(Side::Value).name == className || className.find("Value") != className.npos;
    return isValue ? Side::Value : Side::Key;
}

std::optional<JavaType> Compiler::declaredAs(const FieldDecl& field) const {
    for (const JavaType holder : holdersOf(field.type))
        if (std::ranges::count(program_.signature.declared, entryFor(holder, field)) > 0)
            return holder;
    return {};
}

Shape Compiler::shapeOf(const Operand& operand) {
    if (operand.typing != Typing::Unsure)
        return operand.typing == Typing::JobField ? Shape::Plain : operand.type.shape;
    const FieldDecl& field = *operand.unsure;
    std::vector<Answer> answers;
    std::vector<std::string> entries;
    for (const JavaType holder : holdersOf(field.type)) {
        entries.push_back(entryFor(holder, field));
        answers.push_back({excerpt(entries.back()), entries.back(), field.name});
    }
    ask(fill(Tr::tr("The result depends on how your class declares \"%1\", and that class was not pasted. Say "
                    "which it is, by adding one of \"%2\" to the list java.fields."),
             excerpt(field.name), excerpt(join(entries, "\", \""), 200)),
        std::move(answers), operand.syntax->begin);
}

void Compiler::requireAssumed(const std::string& method, const QString& meaning, const QString& label,
                              Offset at) const {
    if (std::ranges::count(program_.signature.assumed, method) == 0)
        ask(fill(Tr::tr("The code of %1 was not pasted. If it %2, add \"%1\" to the list java.assume. If not, "
                        "write out here what it does."),
                 excerpt(method), meaning),
            {{label, method}}, at);
}

/// For compareTo, equals, hashCode or toString, which only a Writable of Hadoop's is known to have.
void Compiler::requireUsual(const Operand& record, std::string_view method, Offset at) {
    const Side side = sideOf(record);
    if (fieldsOf(side).size() == 1 && !classOf(side).isUsers)
        return;
    QString meaning = Tr::tr("compares field by field, ascending");
    if (method == "equals")
        meaning = Tr::tr("compares all the fields");
    else if (method == "hashCode")
        meaning = Tr::tr("is 31 * h + each field's hash, from h = 0");
    else if (method == "toString")
        meaning = Tr::tr("joins the fields with TABs");
    const std::string name = (side == Side::Key ? "key." : "value.") + std::string(method);
    requireAssumed(name, meaning, toQString(name) + u' ' + meaning, at);
}

void Compiler::requireCast(const Operand& record) {
    if (record.needsCast)
        fail(fill(Tr::tr("Cast %1 to its own class first."), excerpt(record.syntax->text)),
             record.syntax->begin);
}

} // namespace shufflescope::java
