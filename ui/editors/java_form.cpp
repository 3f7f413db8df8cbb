#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/trace/rules.h"
#include "ui/editors/code_field.h"
#include "ui/editors/stage_form.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace shufflescope {
namespace {

/// Reads "text word, int n". Nothing while the text is not yet of that shape.
std::optional<std::vector<FieldSpec>> parseEmitted(const std::string& text) {
    std::vector<FieldSpec> fields;
    for (const QString& entry : toQString(text).split(u',')) {
        const QStringList words = entry.simplified().split(u' ');
        const auto type =
            std::ranges::find(spellings(Type{}), words[0] == "String" ? "text" : words[0].toStdString());
        if (words.size() != 2 || type == spellings(Type{}).end())
            return std::nullopt;
        fields.push_back({words[1].toStdString(), static_cast<Type>(type - spellings(Type{}).begin())});
    }
    return fields;
}

class JavaForm : public StageForm {
public:
    JavaForm(Session& session, Stage stage) : StageForm(session), hook_(hookOf(stage)) {
        setMinimumWidth(470);
        switch (stage) {
        case Stage::Input:
        case Stage::Copy: break;
        case Stage::Combine:
        case Stage::Recombine:
            addCode(
                "void reduce(Key key, Iterable<Value> values)", "combine.java",
                [](Job& job) -> std::string& { return job.combine.editJava().code; }, 9);
            break;
        case Stage::Map:
            addEmitted();
            addCode(
                Tr::tr("// For each line, with its fields as variables"), "map.java",
                [](Job& job) -> std::string& { return job.map.editJava().code; }, 6);
            break;
        case Stage::Partition:
            reducers_ = addReducers();
            reducers_->setObjectName("javaReducers");
            addCode(
                "int getPartition(Key key, Value value, int numPartitions)", "partition.java",
                [](Job& job) -> std::string& { return job.partition.editJava().code; }, 9);
            break;
        case Stage::SpillMerge:
        case Stage::Merge:
        case Stage::Sort:
            addCode(
                "int compare(Key a, Key b)", "sort.java",
                [](Job& job) -> std::string& { return job.sort.editJava().code; }, 11);
            break;
        case Stage::Group:
            addCode(
                "int compare(Key a, Key b)", "group.java",
                [](Job& job) -> std::string& { return job.group.editJava().code; }, 11);
            break;
        case Stage::Reduce:
            addCode(
                Tr::tr("// Fields that live between calls"), "reduce.state",
                [](Job& job) -> std::string& { return job.reduce.editJava().state; }, 2);
            addCode(
                "void reduce(Key key, Iterable<Value> values)", "reduce.java",
                [](Job& job) -> std::string& { return job.reduce.editJava().code; }, 9);
            addCode(
                "void cleanup()", "reduce.cleanup",
                [](Job& job) -> std::string& { return job.reduce.editJava().cleanup; }, 2);
        }
        addAnswers();
    }

private:
    void addCode(const QString& heading, const char* jobKey, CodeField::Text text, int lines) {
        QLabel* label = hintLabel(heading);
        label->setFont(codeFont(12));
        form_->addRow(label);
        const bool takesMethod = hook_ > java::Hook::Mapper && hook_ < java::Hook::Reducer;
        auto* field =
            new CodeField(session_, hook_, jobKey, text, lines,
                          takesMethod ? Tr::tr("Type the body, or paste the whole method") : QString());
        form_->addRow(field);
        if (std::string_view(jobKey).ends_with(".java"))
            setFocusProxy(field);
    }

    /// What the job says about the user's classes stays in sight, since it decides what the code means.
    void addAnswers() {
        answers_ = hintLabel({});
        auto* forget = new QPushButton(Tr::tr("Ask again"));
        forget->setAutoDefault(false);
        connect(forget, &QPushButton::clicked, this,
                [this] { edit(Tr::tr("describe your classes"), [](Job& job) { job.java = {}; }); });
        auto* rows = new QVBoxLayout(new QWidget);
        rows->setContentsMargins({});
        rows->addWidget(answers_);
        rows->addWidget(forget, 0, Qt::AlignLeft);
        form_->addRow(rows->parentWidget());
    }

    void addEmitted() {
        emitted_ = addText(Tr::tr("It emits"), "emitted", [this](const std::string& text) {
            if (const auto fields = parseEmitted(text))
                edit(
                    Tr::tr("change what the mapper emits"), [&](Job& job) { setEmitted(job, *fields); },
                    "emitted");
        });
        emitted_->setFont(codeFont(13));
        emitted_->setPlaceholderText("text word, int n");
    }

    void show(const Job& job) override {
        if (reducers_)
            showCount(reducers_, static_cast<std::size_t>(job.partition.reducers));
        Names said = job.java.fields;
        said.insert(said.end(), job.java.assume.begin(), job.java.assume.end());
        answers_->setText(fill(Tr::tr("You described your classes: %1"), excerpt(join(said, ", "), 300)));
        answers_->parentWidget()->setVisible(!said.empty());
        Names fields;
        for (const FieldSpec& field : job.map.java().fields)
            fields.push_back(spelling(field.type) + " " + field.name);
        if (emitted_)
            showText(emitted_, toQString(join(fields, ", ")));
    }

    java::Hook hook_;
    QSpinBox* reducers_ = nullptr;
    QLineEdit* emitted_ = nullptr;
    QLabel* answers_ = nullptr;
};

} // namespace

StageForm* createJavaForm(Session& session, Stage stage) {
    return new JavaForm(session, stage);
}

} // namespace shufflescope
