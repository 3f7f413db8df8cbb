#pragma once

#include "engine/base/error.h"
#include "engine/data/column.h"

#include <QString>

#include <atomic>
#include <functional>

/// The subset of Java that a job can hold. The rest of the engine sees only this and review.h.
/// Faults are thrown as an Error whose place has the hook's job key, and the line and column within its code.
namespace shufflescope::java {

enum class Hook { Filter, Mapper, Partitioner, Sort, Group, Reducer, Combiner };

struct FieldDecl {
    std::string name;
    Type type = Type::Text;
};

/// The fields that the code can name.
struct Signature {
    std::vector<FieldDecl> input; ///< Plain variables, for a filter and a mapper.
    std::vector<FieldDecl> emitted;
    std::vector<FieldDecl> key;
    std::vector<FieldDecl> value;
    std::vector<std::string> declared; ///< The job's java.fields.
    std::vector<std::string> assumed;  ///< The job's java.assume.
};

struct Code {
    std::string body; ///< A method's body or the whole method; for a filter, a condition.
    std::string state;
    std::string cleanup;
};

/// What the code can touch, whatever the data. Fields are indices into the Signature's lists, in the order that
/// the code first names them.
struct Usage {
    std::vector<std::size_t> inputFields;
    std::vector<std::size_t> keyFields;
    std::vector<std::size_t> valueFields;
    std::vector<std::size_t> keyFieldsAfterLoop; ///< Read by a reducer after a loop over its values.
    bool readsNumPartitions = false;
    bool keepsObjects = false; ///< A reducer puts a whole key or value in a variable.
    bool mayLoopTwice = false; ///< A reducer could start a second loop over its values.
};

/// Checked code, ready to run. Immutable.
class Program;
using ProgramPtr = std::shared_ptr<const Program>;

/// One thing that a job could say about code that was not pasted.
struct Answer {
    QString label;
    std::string entry; ///< For java.fields if `field` is set, and otherwise for java.assume.
    std::string field;
};

/// Code that is refused. It has answers if it would go through once the job gave one of them.
struct Refusal : Error {
    Refusal(const Error& error, std::vector<Answer> itsAnswers)
        : Error(error), answers(std::move(itsAnswers)) {}

    std::vector<Answer> answers;
};

/// Throws a Refusal.
ProgramPtr compile(Hook hook, const Code& code, const Signature& signature);
const Usage& usageOf(const Program& program);

/// A column for each field of the Signature. One that the code does not use may be null.
struct Columns {
    std::vector<const Column*> input;
    std::vector<const Column*> key;
    std::vector<const Column*> value;
};

/// A variable with its value, as a debugger shows it.
struct VariableValue {
    QString name;
    QString value;
    bool isState = false;
};

using ReadVariables = std::function<std::vector<VariableValue>()>;
/// Is told when a call begins, and of each statement that has run. The line is 0 as a bare body begins.
using Tracer = std::function<void(std::size_t line, const ReadVariables& variables)>;

/// One statement that ran, with what it found, such as "a.year > b.year: 1991 > 1990 is true".
struct PathStep {
    std::size_t line = 0;
    QString text;
};

/// The lines of a reducer's body at which it first fell into one of Hadoop's traps. 0 if it has not.
struct Missteps {
    std::size_t secondLoop = 0; ///< A loop over values that another loop has used up.
    std::size_t keptObject = 0; ///< Kept an object, and read it when Hadoop would have overwritten it.
};

/// Takes the arguments of emit(…) or write(…). Their text lasts only for the call.
using Emit = std::function<void(std::span<const Value>)>;
using Write = std::function<void(std::span<const Value>, std::size_t valuesRead)>;

/// The steps that all the reducers of a job have left between them.
using SharedSteps = std::atomic<std::int64_t>;
std::int64_t stepsForAllReducers(std::size_t records);

/// Runs a Program on one thread. A copy is a fresh machine for the same program and columns.
class Machine {
public:
    Machine(ProgramPtr program, Columns columns);
    Machine(const Machine& other);
    Machine(Machine&& other) noexcept;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// Long calls then throw Cancelled when it is cancelled. It must outlive the machine, and is not copied.
    void watch(const Progress& progress);
    /// A reducer's calls then also fail when `steps` run out. It must outlive the machine, and is not copied.
    void drawOn(SharedSteps& steps);
    /// Later calls append the statements they run to `path`, up to a limit. Null stops that.
    void record(std::vector<PathStep>* path);
    /// Later calls report to `tracer`, which may throw to end them. Null stops that.
    void trace(const Tracer* tracer);

    bool filter(std::size_t row);
    /// Emitted values have the kinds of the Signature's `emitted` types.
    void map(std::size_t row, const Emit& emit);
    std::int32_t partition(RecordId record, std::int32_t numPartitions);
    std::int32_t compare(RecordId a, RecordId b);

    /// Gives the reducer's state its first values.
    void setUp();
    /// Returns how many values the call fetched. The key is that of the value fetched last.
    std::size_t reduce(std::span<const RecordId> group, const Write& write);
    /// How many values the call that is running, or that has just thrown, had fetched.
    std::size_t valuesRead() const;
    void cleanUp(const Write& write);
    /// Unlike on Hadoop, a key or a value that later calls put in a variable is never overwritten. Only then is
    /// a kept object noted as a misstep. It is not copied.
    void useFreshObjects();
    const Missteps& missteps() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Safe, distinct ASCII Java identifiers for fields, in order: air_temp gives airTemp, and a keyword, an empty
/// name or one that is not ASCII is mended.
std::vector<std::string> identifiers(const std::vector<std::string>& fieldNames);

/// A Java string literal, in ASCII.
std::string literal(std::string_view utf8);

/// Lines of Java, not indented at the top level, each ending in a line feed.
struct Printed {
    std::string body;    ///< The statements of the hook's method.
    std::string members; ///< Declarations for the class that holds the method.
    std::string cleanup; ///< The statements of a reducer's cleanup method.
    int release = 8;     ///< The lowest `javac --release` that accepts them.
};

/// Prints a hook as real Java, for the Hadoop export. docs/architecture.md says what the code expects around
/// it. Throws what compile() throws, or an Error that names a construct with no faithful form in Java.
Printed print(Hook hook, const Code& code, const Signature& signature);

} // namespace shufflescope::java
