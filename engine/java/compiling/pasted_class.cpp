#include "engine/java/compiling/compiler.h"

// Checks that Hadoop would call a pasted method, with the job's keys and values.
namespace shufflescope::java {
namespace {

using TypeNames = std::vector<std::string_view>;

std::string_view methodNameOf(Hook hook) {
    constexpr std::array<std::string_view, 6> names{"accept",  "map",     "getPartition",
                                                    "compare", "compare", "reduce"};
    return names[static_cast<std::size_t>(hook)];
}

bool doesNothing(const Syntax& method) {
    constexpr std::array<std::string_view, 5> optional{"configure", "close", "setup", "cleanup", "setConf"};
    return method[4].size() == 0 && std::ranges::count(optional, method[2].text) > 0;
}

const Syntax* headingOf(const Syntax& members) {
    return members[0].form == Form::Heading ? &members[0] : nullptr;
}

const Syntax& supertype(const Syntax& heading, std::initializer_list<std::string_view> names) {
    for (const std::size_t list : {2, 3})
        for (const Syntax& type : heading[list].children)
            if (std::ranges::count(names, simpleName(type).text) > 0)
                return type;
    fail(fill(Tr::tr(
                  "This class must be a %1 itself. What it would inherit from any other class was not pasted."),
              *names.begin()),
         heading[1].begin);
}

/// A raw type has Object for each argument.
TypeNames argumentsOf(const Syntax& type, std::size_t count) {
    const TypeNames names = typeArguments(type);
    if (!names.empty() && names.size() != count)
        fail(fill(Tr::tr("%1 takes %2 types between < and >."), simpleName(type).text, count), type.begin);
    return names.empty() ? TypeNames(count, "Object") : names;
}

/// A type as far as it decides whether a method overrides another.
std::string spelled(const Syntax& type) {
    std::string text(simpleName(type).text);
    if (text == "Context")
        return std::string(type.text); // Reducer.Context is a raw type, and so another one.
    if (const TypeNames names = typeArguments(type);
        !names.empty() && (text == "Iterable" || isGeneralType(text)))
        text.append("<").append(names[0]).append(">");
    return type.children.back().form == Form::Brackets ? text + "[]" : text;
}

bool takes(const Syntax& method, const std::vector<std::string>& types) {
    return std::ranges::equal(method[3].children, types, {},
                              [](const Syntax& parameter) { return spelled(parameter[0]); });
}

void requireOverride(const Syntax& method, const std::vector<std::string>& types) {
    if (!takes(method, types))
        fail(fill(Tr::tr("Hadoop would never call this method, because it only overloads %1(%2) and does not "
                         "override it. Give it those parameter types."),
                  method[2].text, excerpt(join(types, ", "), 200)),
             method[3].begin);
}

/// The key class that `super(Key.class, true)` names. Null if it is any other call.
const Syntax* keyClassIn(const Syntax& arguments) {
    const bool withoutSettings =
        arguments.size() == 2 || (arguments.size() == 3 && arguments[1].text == "null");
    return withoutSettings && arguments[0].form == Form::Type && arguments.children.back().text == "true"
               ? &simpleName(arguments[0])
               : nullptr;
}

/// Null if the class has none.
const Syntax* checkedConstructor(const Syntax& members) {
    const Syntax* const heading = headingOf(members);
    const Syntax* found = nullptr;
    for (const Syntax& member : members.children) {
        if (member.form != Form::Constructor)
            continue;
        if (heading != nullptr && member[0].text != (*heading)[1].text)
            fail(fill(Tr::tr("A constructor must have its class's name, %1."), excerpt((*heading)[1].text)),
                 member[0].begin);
        if (member[1].size() > 0)
            fail(Tr::tr("Hadoop makes this class by a constructor without parameters. Paste only that one."),
                 member[1].begin);
        if (member[3].size() > 0 || found != nullptr)
            refuse(Tr::tr("a constructor that does more than call super"), member[3].begin);
        found = &member;
    }
    return found;
}

} // namespace

const Syntax& Compiler::pastedMethod(const Syntax& members) const {
    const std::string_view wanted = methodNameOf(hook_);
    const Syntax* found = nullptr;
    for (const Syntax& member : members.children) {
        if (member.form != Form::Method || doesNothing(member))
            continue;
        const Syntax& name = member[2];
        const bool fitting = name.text == wanted || (wanted == "compare" && name.text == "compareTo");
        if (!fitting || found != nullptr)
            refuse(fill(Tr::tr("the method %1 here: paste one %2 method"), excerpt(name.text), wanted),
                   name.begin);
        found = &member;
    }
    if (found == nullptr)
        fail(fill(Tr::tr("This class has no %1 method."), wanted), members.begin);
    return *found;
}

void Compiler::checkPasted(const Syntax& members, const Syntax& method) {
    const Syntax* const heading = headingOf(members);
    isPasted_ = true;
    isClass_ = heading != nullptr;
    if (method[1].text != nameOf(resultType()))
        fail(fill(Tr::tr("%1 must return %2."), method[2].text, nameOf(resultType())), method[1].begin);
    if (hook_ == Hook::Filter)
        return;
    const bool mayBeProtected = hook_ == Hook::Mapper || hook_ == Hook::Reducer;
    const bool isVisible =
        hasModifier(method, "public") || (mayBeProtected && hasModifier(method, "protected"));
    if (hasModifier(method, "static") || hasModifier(method, "private") || (isClass_ && !isVisible))
        fail(fill(Tr::tr("To override Hadoop's method, %1 must be public and not static."), method[2].text),
             method[2].begin);
    if (isClass_ && !hasModifier(*heading, "static") &&
        (hasModifier(*heading, "private") || hasModifier(*heading, "protected")))
        fail(Tr::tr("Hadoop cannot make an inner class that is not static: it would throw a "
                    "NoSuchMethodException."),
             (*heading)[1].begin);

    if (method[2].text == "compare")
        return checkComparator(members, method);
    if (const Syntax* const constructor = checkedConstructor(members);
        constructor && (*constructor)[2].size() > 0)
        refuse(Tr::tr("arguments of super here"), (*constructor)[2].begin);
    if (method[2].text == "compareTo")
        checkKeyClass(heading, method);
    else
        checkGenerics(heading, method);
}

void Compiler::checkComparator(const Syntax& members, const Syntax& method) {
    const Syntax* const heading = headingOf(members);
    if (heading == nullptr && takes(method, {"Key", "Key"}))
        return;
    if (heading != nullptr)
        supertype(*heading, {"WritableComparator"});
    requireOverride(method, {"WritableComparable", "WritableComparable"});
    const Syntax* const constructor = checkedConstructor(members);
    if (heading == nullptr && constructor == nullptr)
        return;
    const Syntax* const keyClass = constructor != nullptr ? keyClassIn((*constructor)[2]) : nullptr;
    if (keyClass == nullptr)
        fail(Tr::tr(
                 "The comparator needs a constructor that calls super(YourKey.class, true). Without the true, "
                 "Hadoop makes no keys to compare, and throws a NullPointerException."),
             (constructor != nullptr ? *constructor : (*heading)[1]).begin);
    nameClass(Side::Key, keyClass->text, keyClass->begin);
}

void Compiler::checkKeyClass(const Syntax* heading, const Syntax& method) {
    if (heading != nullptr) {
        if ((*heading)[2].size() > 0)
            refuse(Tr::tr("a key class that extends another"), (*heading)[2].begin);
        requireOverride(method, {std::string(argumentsOf(supertype(*heading, {"WritableComparable"}), 1)[0])});
        nameClass(Side::Key, (*heading)[1].text, (*heading)[1].begin);
    }
    for (const Syntax& parameter : method[3].children)
        nameClass(Side::Key, simpleName(parameter[0]).text, parameter.begin);
    classOf(Side::Key).isUsers = true;
}

/// For a mapper, a partitioner or a reducer.
void Compiler::checkGenerics(const Syntax* heading, const Syntax& method) {
    const Syntax& parameters = method[3];
    const bool partitions = hook_ == Hook::Partitioner;
    const bool reduces = hook_ == Hook::Reducer;
    const bool withoutContext = heading == nullptr && reduces && parameters.size() == 2;
    if (parameters.size() == 4 && !partitions)
        refuse(Tr::tr("the old API's OutputCollector and Reporter"), parameters[2].begin);
    if (heading == nullptr && parameters.size() != 3 && !withoutContext)
        return; // Binding the parameters reports their number.

    TypeNames classes;
    if (heading == nullptr)
        classes = {simpleName(parameters[0][0]).text,
                   reduces ? argumentsOf(parameters[1][0], 1)[0] : simpleName(parameters[1][0]).text};
    else if (partitions)
        classes = argumentsOf(supertype(*heading, {"Partitioner", "HashPartitioner"}), 2);
    else
        classes = argumentsOf(supertype(*heading, {reduces ? "Reducer" : "Mapper"}), 4);
    const std::string value(classes[1]);
    std::vector<std::string> types{std::string(classes[0]), reduces ? "Iterable<" + value + '>' : value};
    if (!withoutContext)
        types.emplace_back(partitions ? "int" : "Context");
    requireOverride(method, types);
    outputClasses_.assign(classes.begin() + 2, classes.end());

    if (hook_ != Hook::Mapper) {
        nameClass(Side::Key, classes[0], parameters[0].begin);
        nameClass(Side::Value, classes[1], parameters[1].begin);
        return;
    }
    if ((classes[0] != "LongWritable" && !isGeneralType(classes[0])) || classes[1] != "Text")
        fail(Tr::tr("Hadoop gives map a line's offset as a LongWritable, and the line as a Text. With other "
                    "types it would throw a ClassCastException."),
             parameters.begin);
    seesInput_ = false;
    if (heading != nullptr) {
        nameClass(Side::Key, classes[2], (*heading)[2].begin);
        nameClass(Side::Value, classes[3], (*heading)[2].begin);
        const Signature& signature = program_.signature;
        if (!signature.key.empty() && !signature.emitted.empty() &&
            signature.key[0].name != signature.emitted[0].name)
            fail(Tr::tr("Hadoop takes the first argument of write for the key, so map.key must be the first of "
                        "map.fields."),
                 (*heading)[2].begin);
    }
}

} // namespace shufflescope::java
