#pragma once

#include "engine/java/compiling/definite_assignment.h"
#include "engine/java/compiling/notes.h"

#include <set>

namespace shufflescope::java {

/// A field of one of the frame's rows.
struct FieldRead {
    std::size_t field = 0; ///< Into Frame::fields.
    const Node* row = nullptr;

    Value value(Frame& frame) const {
        return frame.fields[field].column->at(frame.rowOf(row->run(frame), field));
    }
};

/// How far an expression's type tells its class.
enum class Typing : std::uint8_t {
    Exact,
    JobField,  ///< A field of the job's own Key or Value: a plain value that also has its Writable's methods.
    JobRecord, ///< The job's own Key or Value of one field: a Writable that also serves as a plain value.
    Unsure,    ///< A field of the user's class, which was not pasted.
};

/// A checked expression.
struct Operand {
    const Node* node = nullptr;
    JavaType type;
    const Syntax* syntax = nullptr;
    std::optional<Cell> constant;
    std::optional<std::size_t> row; ///< For a key or a value: which of Frame::rows, if that cannot change.
    std::optional<FieldRead> field; ///< If it is a field as it stands.
    const Node* unboxed = nullptr;  ///< A quicker way to a field's number.
    Typing typing = Typing::Exact;
    const FieldDecl* unsure = nullptr; ///< Which field it is, if it is Unsure.
    bool reused = false;               ///< If it is a Writable, Hadoop overwrites it at the next value.
    bool needsCast = false;            ///< A key that the code has only as a WritableComparable or the like.

    bool isWritable() const { return type.shape == Shape::Writable && typing == Typing::Exact; }
    /// For a place that takes a Writable and a plain value alike.
    Operand loosened() const {
        Operand loose = *this;
        loose.typing = Typing::JobField;
        return loose;
    }
    Operand retyped(JavaType to) const {
        Operand result = *this;
        result.type = to;
        result.typing = Typing::Exact;
        result.unsure = nullptr;
        result.reused = reused && to.shape == Shape::Writable;
        return result;
    }
};

struct Variable {
    std::string_view name;
    Operand value;
    std::optional<Slot> slot;         ///< Empty if it cannot be assigned.
    const Syntax* declared = nullptr; ///< Null for one of the hook's own parameters.
    std::string_view parameter;       ///< Which of those it is, if a pasted method has its own name for it.
    std::size_t fetches = 0;          ///< How many fetches of a value stand before its declaration.
    std::size_t depth = 0;            ///< How many loops and switches stand around it.
};

/// What an assignment writes to.
struct Target {
    JavaType type;
    const Node* locate = nullptr; ///< Evaluates an array and an index, once.
    const Node* read = nullptr;
    Slot slot = 0; ///< The variable, or else the array, whose index is in the next slot.
};

struct Statement {
    const Node* node = nullptr;
    bool completes = true; ///< Whether the code after it can be reached.
};

/// Checks the syntax of one hook and makes its nodes, in one walk. Each group of methods has its own file.
class Compiler {
public:
    /// What it finds is also noted in `checked`, unless that is null.
    Compiler(Program& program, Hook hook, bool recording, CheckedHook* checked);

    // routines.cpp
    const Node* state(const Syntax& tree);
    const Node* body(const Syntax& tree);
    const Node* cleanup(const Syntax& tree);

private:
    /// A loop or a switch that is being compiled.
    struct Exit {
        bool isLoop = false;
        bool broken = false;
        bool continued = false;
        bool fetchesValues = false;
        const Syntax* kept = nullptr; ///< A use of a reused Writable from before the loop.
    };
    enum class Side { Input, Key, Value };
    /// The class that the code takes the key or the value to be.
    struct NamedClass {
        std::string_view name; ///< Empty for the job's own Key or Value.
        bool isUsers = false;  ///< Otherwise one of Hadoop's Writables.
    };

    // routines.cpp
    void beginRoutine(const Routine& routine, const Syntax& tree);
    std::vector<Variable> parameters();
    Base resultType() const;
    const Node* classFields(const Syntax& members);
    void bindParameters(const Syntax& method);
    const Node* finishBody(const Statement& statements, const Syntax& tree);

    // pasted_class.cpp
    const Syntax& pastedMethod(const Syntax& members) const;
    void checkPasted(const Syntax& members, const Syntax& method);
    void checkComparator(const Syntax& members, const Syntax& method);
    void checkKeyClass(const Syntax* heading, const Syntax& method);
    void checkGenerics(const Syntax* heading, const Syntax& method);

    // user_classes.cpp
    NamedClass& classOf(Side side) { return classes_[static_cast<std::size_t>(side)]; }
    void nameClass(Side side, std::string_view name, Offset at);
    Side sideNamed(std::string_view className);
    std::optional<JavaType> declaredAs(const FieldDecl& field) const;
    /// Whether it is a plain value, a box or a Writable. Asks if the job does not say.
    static Shape shapeOf(const Operand& operand);
    void requireAssumed(const std::string& method, const QString& meaning, const QString& label,
                        Offset at) const;
    void requireUsual(const Operand& record, std::string_view method, Offset at);
    static void requireCast(const Operand& record);

    // reuse.cpp
    void noteFetch();
    /// For a node whose value goes into a variable: see Machine::useFreshObjects.
    const Node* keeping(const Node* node, JavaType type, const Syntax& syntax);
    /// Notes it as a misstep if the loop starts when the values are used up.
    const Node* watchedLoop(const Node* loop, const Syntax& syntax, bool readsAll);
    Exit leaveLoop();
    void checkStillValid(const Variable& variable, const Syntax& use);
    void checkUnchangedSince(std::size_t fetches, const Operand& earlier) const;
    [[noreturn]] static void failOnKept(const Syntax& kept);

    // compiler.cpp
    template <class Action>
    const Node* make(Action action) {
        return keep(std::make_unique<ActionNode<Action>>(std::move(action)));
    }
    /// For an action that calls the library, whose faults have no place yet.
    template <class Action>
    const Node* makeAt(Offset at, Action action) {
        return make([at, action](Frame& frame) {
            try {
                return action(frame);
            } catch (Fault& fault) {
                fault.at = fault.at.value_or(at);
                throw;
            }
        });
    }
    const Node* keep(std::unique_ptr<const Node> node);
    Slot newSlot(Cell first = {});
    const Node* reader(Slot slot);
    Operand constant(Cell value, JavaType type, const Syntax* syntax);
    Operand textConstant(std::string text, const Syntax& syntax);
    Operand folded(const Operand& result, bool operandsAreConstant);
    const Variable* findVariable(std::string_view name) const;
    void declare(const Syntax& name, const Operand& value, std::optional<Slot> slot);
    Slot declareSlot(const Syntax& name, JavaType type, bool isFinal = false);
    Note& noteOn(const Syntax& syntax);
    void noteVariable(const Syntax& syntax, const Variable& variable);

    // conversions.cpp
    Operand value(const Syntax& syntax);
    Operand nonNull(const Operand& operand);
    Operand unboxed(const Operand& operand);
    Operand scalar(const Operand& operand, Base to);
    Operand assigned(const Operand& given, JavaType to);
    Operand cast(const Syntax& syntax);
    Operand asString(const Operand& operand);
    Operand condition(const Syntax& syntax);

    // expressions.cpp
    Operand expression(const Syntax& syntax);
    Operand byForm(const Syntax& syntax);
    Operand name(const Syntax& syntax);
    Operand member(const Syntax& syntax);
    Operand element(const Syntax& syntax);
    Operand conditional(const Syntax& syntax);
    static Operand eitherOf(const std::vector<Operand>& choices, Operand result);
    JavaType commonType(const Operand& a, const Operand& b);
    Operand newArray(const Syntax& contents, JavaType type);
    Operand arrayOf(const std::vector<Operand>& items, Base base, const Syntax& syntax);
    Target target(const Syntax& syntax);
    Operand store(const Target& target, const Operand& given, const Syntax& syntax);
    Operand assignment(const Syntax& syntax);
    Operand increment(const Syntax& syntax);

    // operators.cpp
    Operand prefix(const Syntax& syntax);
    Operand binary(const Syntax& syntax);
    Operand operation(std::string_view symbol, const Operand& left, const Operand& right, const Syntax& syntax);
    Operand comparison(std::string_view symbol, const Operand& left, const Operand& right,
                       const Syntax& syntax);
    Operand sameObject(bool wanted, const Operand& left, const Operand& right, const Syntax& syntax);
    template <class Number>
    const Node* wholeOperation(std::string_view symbol, const Node* left, const Node* right, Offset at);
    const Node* realOperation(std::string_view symbol, const Node* left, const Node* right);
    template <class Number>
    const Node* ordering(std::string_view symbol, const Node* left, const Node* right);

    // fields.cpp
    const std::vector<FieldDecl>& fieldsOf(Side side) const;
    static Side sideOf(const Operand& record);
    Operand recordAt(Base base, std::size_t row);
    FieldRead useField(Side side, std::size_t index, const Node* row);
    std::vector<FieldRead> useAllFields(const Operand& record);
    Operand field(const Operand& record, Side side, std::size_t index, const Syntax& syntax,
                  bool byGetter = false);
    std::optional<std::size_t> findField(Side side, std::string_view name) const;
    Operand namedField(const Operand& record, const Syntax& name, bool isGetter, const Syntax& syntax);
    Operand decayed(const Operand& operand);
    Operand recordMethod(const Operand& record, const Syntax& syntax);
    Operand compareRecords(const Operand& a, const Operand& b, const Syntax& syntax);

    // calls.cpp
    std::vector<Operand> values(const Syntax& list);
    bool namesClass(const Syntax& syntax) const;
    Operand call(const Syntax& syntax);
    Operand methodCall(const Syntax& syntax);
    Operand staticCall(const Syntax& syntax);
    Operand method(const Operand& object, std::vector<Operand> arguments, const Syntax& syntax);
    std::vector<Operand> argumentsFor(const Operand& object, const Syntax& syntax);
    Operand helperCall(const std::vector<Operand>& arguments, const Syntax& syntax);
    Operand iterationMethod(const Operand& object, const Syntax& syntax);
    Operand equality(const Operand& a, const Operand& b, const Syntax& syntax);
    Operand creation(const Syntax& syntax);
    Operand formatCall(const std::vector<Operand>& arguments, const Syntax& syntax);

    // library_calls.cpp
    Operand libraryCall(std::string_view owner, const Syntax& name, std::vector<Operand> arguments,
                        bool onObject, const Syntax& syntax);
    Operand invoke(const LibraryEntry& entry, const std::vector<Operand>& arguments, const Syntax& syntax);
    Operand regex(const Operand& source);

    // output_calls.cpp
    Operand outputCall(const Syntax& name, const Syntax& arguments, const Syntax& syntax);
    void checkPair(const std::vector<Operand>& given, const Syntax& name);
    const Node* widenedOrNull(const Operand& operand, Base to);

    // statements.cpp
    Statement statement(const Syntax& syntax);
    Statement sequence(std::span<const Syntax> statements);
    Statement scoped(std::span<const Syntax> statements);
    Statement inOrder(std::vector<const Node*> nodes, bool completes);
    Statement declaration(const Syntax& syntax);
    const Node* variable(const Syntax& syntax, const Syntax& declaration, bool isFinal);
    Statement evaluation(const Syntax& syntax);
    Statement branch(const Syntax& syntax);
    Statement jump(const Syntax& syntax);
    Statement returning(const Syntax& syntax);

    // control_flow.cpp
    Statement loop(const Syntax& syntax, const Syntax* test, std::span<const Syntax> updates,
                   const Syntax& body);
    Statement forLoop(const Syntax& syntax);
    Statement forEach(const Syntax& syntax);
    const Node* caseChooser(const Syntax& syntax);
    Statement switchStatement(const Syntax& syntax);
    Operand switchExpression(const Syntax& syntax);

    // path.cpp
    Operand sighted(Operand operand);
    const Node* sightedRecord(const Node* node, const Syntax& syntax, const std::vector<FieldRead>& fields);
    /// A step of the path: "label: `operand` with its values put in is its result".
    const Node* step(const Operand& operand, Offset labelBegin, Offset labelEnd);
    /// A step of the path: "label: name is its value".
    const Node* stepNaming(const Node* action, const Operand& named, const Syntax& label);
    const Node* plainStep(const Node* action, const Syntax& label);

    // tracing.cpp
    /// Runs `action`, then reports its line and the variables that are now in scope.
    const Node* traced(const Node* action, std::optional<Offset> at);
    Statement traced(const Statement& statement, const Syntax& syntax);

    Program& program_;
    Hook hook_;
    bool combines_; ///< A combiner is compiled as a reducer that must write records.
    bool recording_;
    CheckedHook* checked_;
    Note unwantedNote_; ///< Takes the notes when nobody asked for them.
    std::string_view source_;
    std::set<std::string_view> reassigned_;
    std::vector<Variable> variables_;
    std::size_t firstOwnVariable_ = 0; ///< Those before it may be hidden.
    std::size_t stateVariables_ = 0;   ///< They come first.
    std::vector<Exit> exits_;
    std::optional<Operand> self_;   ///< `this`, in a pasted compareTo.
    const Node* nothing_ = nullptr; ///< The statement that does nothing.
    const Node* partitionCount_ = nullptr;
    std::array<NamedClass, 3> classes_;
    std::vector<std::string_view> outputClasses_; ///< What a pasted class says that it writes.
    KnownConditions knownConditions_;
    std::size_t fetches_ = 0; ///< How many fetches of a value have been compiled.
    bool isPasted_ = false;   ///< A whole method, alone or in its class.
    bool isClass_ = false;
    bool seesInput_ = false; ///< Whether the input's fields are variables.
    bool inState_ = false;
    bool afterValuesLoop_ = false;
    bool afterLoopOverAll_ = false;
};

} // namespace shufflescope::java
