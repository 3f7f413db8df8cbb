#include "engine/java/syntax/types.h"

#include <algorithm>
#include <array>

namespace shufflescope::java {
namespace {

struct NamedType {
    std::string_view name;
    JavaType type;
};

// A type's first entry is the name that messages give it.
constexpr auto namedTypes = std::to_array<NamedType>({
    {"void", Base::Void},
    {"null", Base::Null},
    {"boolean", Base::Boolean},
    {"byte", Base::Byte},
    {"short", Base::Short},
    {"char", Base::Char},
    {"int", Base::Int},
    {"long", Base::Long},
    {"double", Base::Double},
    {"String", Base::String},
    {"String", Base::Regex},
    {"StringBuilder", Base::Builder},
    {"StringBuffer", Base::Builder},
    {"Key", Base::Key},
    {"Value", Base::Value},
    {"Iterable", Base::Values},
    {"Iterator", Base::Iterator},
    {"Context", Base::Context},
    {"NullWritable", Base::NullWritable},
    {"Boolean", {Base::Boolean, Shape::Boxed}},
    {"Byte", {Base::Byte, Shape::Boxed}},
    {"Short", {Base::Short, Shape::Boxed}},
    {"Character", {Base::Char, Shape::Boxed}},
    {"Integer", {Base::Int, Shape::Boxed}},
    {"Long", {Base::Long, Shape::Boxed}},
    {"Double", {Base::Double, Shape::Boxed}},
    {"IntWritable", {Base::Int, Shape::Writable}},
    {"VIntWritable", {Base::Int, Shape::Writable}},
    {"LongWritable", {Base::Long, Shape::Writable}},
    {"VLongWritable", {Base::Long, Shape::Writable}},
    {"DoubleWritable", {Base::Double, Shape::Writable}},
    {"Text", {Base::String, Shape::Writable}},
});

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

} // namespace

std::string_view nameOf(Base base) {
    for (const NamedType& entry : namedTypes)
        if (entry.type == base)
            return entry.name;
    return {};
}

std::string nameOf(JavaType type) {
    for (const NamedType& entry : namedTypes)
        if (entry.type == type)
            return std::string(entry.name);
    return std::string(nameOf(type.base)) + (type.isArray() ? "[]" : "");
}

Base baseOf(Type type) {
    switch (type) {
    case Type::Text: return Base::String;
    case Type::Int: return Base::Int;
    case Type::Double: return Base::Double;
    default: return Base::Long;
    }
}

bool widens(Base from, Base to) {
    return from == to || (from < to && to != Base::Char);
}

Base promoted(Base a, Base b) {
    return std::max({a, b, Base::Int});
}

std::optional<JavaType> typeNamed(std::string_view name) {
    for (const NamedType& entry : namedTypes)
        if (entry.name == name)
            return entry.type;
    return {};
}

void refuseForeignClass(std::string_view name, Offset at) {
    if (isAmong(name, {"float", "Float", "FloatWritable"}))
        refuse(fill(Tr::tr("%1: use double"), name), at);
    if (isAmong(name, {"List",          "ArrayList",     "LinkedList",    "Map",         "HashMap",
                       "TreeMap",       "LinkedHashMap", "Set",           "HashSet",     "TreeSet",
                       "LinkedHashSet", "Queue",         "PriorityQueue", "Deque",       "ArrayDeque",
                       "Stack",         "Vector",        "Collection",    "Collections", "Stream"}))
        refuse(fill(Tr::tr("collections such as %1"), name), at);
    if (isAmong(name, {"System",        "Runtime",       "Thread",          "Class",        "File",
                       "Files",         "Random",        "Arrays",          "Date",         "Calendar",
                       "Pattern",       "Matcher",       "StringTokenizer", "BigDecimal",   "BigInteger",
                       "Configuration", "WritableUtils", "BooleanWritable", "ByteWritable", "BytesWritable",
                       "ShortWritable", "ArrayWritable", "MapWritable",     "java",         "org"}))
        refuse(toQString(name), at);
}

std::vector<std::string_view> typeArguments(const Syntax& type) {
    std::vector<std::string_view> names;
    int depth = 0;
    std::size_t begin = 0;
    for (std::size_t i = 0; i < type.text.size(); ++i) {
        const char c = type.text[i];
        if (depth == 1 && (c == ',' || c == '>')) {
            std::string_view name = type.text.substr(begin, i - begin);
            name = name.substr(0, name.find('<'));
            name = name.substr(0, name.find_last_not_of(" \t\r\n") + 1);
            names.push_back(name.substr(name.find_last_of(". \t\r\n") + 1));
        }
        depth += int{c == '<'} - int{c == '>'};
        if (depth == 1 && (c == ',' || c == '<'))
            begin = i + 1;
    }
    return names;
}

bool isGeneralType(std::string_view name) {
    return isAmong(name, {"WritableComparable", "Writable", "Comparable", "Object", "var", "?"});
}

const Syntax& simpleName(const Syntax& type) {
    return *std::find_if(type.children.rbegin(), type.children.rend(),
                         [](const Syntax& part) { return part.form == Form::Name; });
}

std::optional<JavaType> declaredType(const Syntax& type, bool bracketsAfterName) {
    const Syntax& name = simpleName(type);
    refuseForeignClass(name.text, name.begin);
    const std::optional<JavaType> named = typeNamed(name.text);
    if (named == JavaType(Base::Void) || named == JavaType(Base::Null))
        fail(fill(Tr::tr("A value cannot have the type %1."), name.text), name.begin);
    const std::ptrdiff_t dimensions = &type.children.back() - &name + (bracketsAfterName ? 1 : 0);
    if (dimensions == 0)
        return named;
    if (dimensions > 1)
        refuse(Tr::tr("arrays of arrays"), type.begin);
    if (!named || !(named->isPrimitive() || *named == Base::String))
        refuse(fill(Tr::tr("arrays of %1"), excerpt(name.text)), type.begin);
    return JavaType(named->base, Shape::Array);
}

} // namespace shufflescope::java
