#pragma once

#include "engine/java/compiling/notes.h"
#include "engine/java/java.h"

namespace shufflescope::java {

/// How tightly an expression binds. The binary operators lie between Choice and Unary.
enum class Level : std::uint8_t { Assignment, Choice, Unary = 12, Primary };

/// A printed expression. A Writable is printed as its box and a Text as a String, since neither can change
/// here.
struct Phrase {
    std::string text;
    JavaType type; ///< As javac sees it.
    Level level = Level::Primary;
    bool mayBeNull = false; ///< For an array: whether an element may be.
    bool isMoment = false;  ///< A date field as it stands, though its type is Long.
    bool isStatement = false;
    bool hasEffects = false;

    /// In parentheses, if it binds less tightly than that.
    std::string at(Level least) const { return level < least ? '(' + text + ')' : text; }
};

// print_text.cpp
bool isReservedInJava(std::string_view name);
std::string characterLiteral(char16_t unit);
std::string printedNumber(const Syntax& number);
/// Writables become their boxes, and Text a String.
JavaType printedType(JavaType type);
std::string printedName(JavaType type);
std::string zeroOf(JavaType type);

// print_phrases.cpp
Phrase callOf(std::string_view method, const std::vector<Phrase>& arguments, JavaType result);
Phrase callOn(const Phrase& object, std::string_view method, const std::vector<Phrase>& arguments,
              JavaType result);
Phrase infix(const Phrase& left, std::string_view symbol, const Phrase& right, JavaType result);
Phrase castOf(const Phrase& phrase, std::string_view name, JavaType result);

/// Walks a hook's syntax and prints what the compiler's notes say it means. It resolves and checks nothing
/// itself.
class Printer {
public:
    Printer(const CheckedHook& checked, Hook hook);

    // printing.cpp
    Printed print();

private:
    struct Local {
        std::string name;
        bool mayBeNull = true;
    };
    /// A loop or a switch that is being printed.
    struct Jumps {
        bool isLoop = false;
        bool broken = false;
        bool continued = false;
    };

    // printing.cpp
    const Note& noteOn(const Syntax& syntax) const { return checked_.notes.at(&syntax); }
    std::string freshName(const std::string& wanted) const;
    Local& nameLocal(const Syntax& name);
    void nameMember(const Syntax& name);
    void members(const Syntax& declaration, bool isState);
    void body(const Syntax& tree);
    void needRelease(int release);

    // print_phrases.cpp
    Phrase fieldOf(const Phrase& record, std::size_t field) const;
    std::vector<Phrase> fieldsOf(const Phrase& record) const;
    Phrase decayed(const Phrase& phrase) const;
    Phrase unlessNull(const Phrase& phrase, const std::function<Phrase(const Phrase&)>& change,
                      const std::string& otherwise = "null") const;
    Phrase operand(const Phrase& phrase) const;
    Phrase nullable(const Phrase& phrase) const;
    Phrase primitive(const Phrase& phrase) const;
    Phrase boxed(const Phrase& phrase) const;
    Phrase exactly(const Phrase& phrase, Base to) const;
    Phrase assigned(const Phrase& phrase, JavaType to) const;
    Phrase joinable(const Phrase& phrase) const;
    Phrase asString(const Phrase& phrase) const;

    // print_expressions.cpp
    Phrase expression(const Syntax& syntax);
    Phrase byForm(const Syntax& syntax);
    std::vector<Phrase> expressions(const Syntax& list);
    Phrase variable(const Syntax& syntax);
    Phrase field(const Syntax& syntax);
    Phrase unary(const Syntax& syntax);
    Phrase binary(const Syntax& syntax);
    Phrase assignment(const Syntax& syntax);
    Phrase conditional(const Syntax& syntax);
    Phrase switchExpression(const Syntax& syntax);
    std::vector<std::string> labels(const Syntax& list, const Phrase& subject);
    Phrase arrayValues(const Syntax& list, JavaType type);
    Phrase creation(const Syntax& syntax);

    // print_calls.cpp
    Phrase call(const Syntax& syntax);
    Phrase libraryCall(const Note& note, std::vector<Phrase> operands);
    Phrase boxMethod(const Note& note, const std::vector<Phrase>& operands) const;
    Phrase equality(const Syntax& syntax, const std::vector<Phrase>& operands) const;
    Phrase emitted(const Phrase& phrase, Type type) const;
    Phrase outputCall(const Syntax& call);

    // print_statements.cpp. Those that give a bool say whether javac takes the code after them to be reachable.
    void line(const std::string& text);
    bool statement(const Syntax& syntax);
    bool sequence(std::span<const Syntax> statements);
    bool indented(const Syntax& syntax);
    std::string initializer(const Syntax& variable);
    std::vector<std::string> declarations(const Syntax& syntax);
    std::string evaluation(const Syntax& syntax);
    bool branch(const Syntax& syntax);
    bool loop(const Syntax& syntax, const Syntax* test, const Syntax& body);
    std::string forHeader(const Syntax& syntax);
    void forEach(const Syntax& syntax);
    bool switchStatement(const Syntax& syntax);

    const CheckedHook& checked_;
    Hook hook_;
    std::vector<FieldDecl> fields_; ///< In the order of Frame::fields, with their names in Java.
    std::map<const Syntax*, Local> locals_;
    std::set<std::string, std::less<>> taken_; ///< Names that a new local cannot have.
    std::vector<Jumps> jumps_;
    Printed printed_;
    std::string lines_;
    std::size_t depth_ = 0;
    std::size_t effects_ = 0; ///< How many changes to anything have been printed.
    std::size_t fetches_ = 0; ///< How many of them fetch a value.
};

/// For code that runs in the engine, but has no faithful form in Java.
[[noreturn]] void refusePrinting(const QString& what, Offset at);

} // namespace shufflescope::java
