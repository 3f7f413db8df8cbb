#include "engine/base/limits.h"
#include "engine/job/job_file.h"
#include "engine/job/toml_table.h"
#include "engine/teach/lesson.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

const Names jobTables{"input", "map",    "partition", "sort",   "combine", "copy",
                      "group", "reduce", "check",     "output", "java"};

QString prose(const TomlTable& table, std::string_view key) {
    return toQString(table.text(key).value_or("")).simplified();
}

Stage readStage(const TomlTable& table, std::string_view key, const std::string& word) {
    Names ids;
    for (const Stage stage : allStages)
        ids.emplace_back(traitsOf(stage).id());
    try {
        return allStages[chooseSpelling(ids, word, {})];
    } catch (const Error& error) {
        throw table.error(key, error.cause());
    }
}

/// Reads "start", "end", "sort" or "sort 3".
std::optional<StepMark> readStep(const TomlTable& table, std::string_view key) {
    if (!table.has(key))
        return std::nullopt;
    const QStringList words = prose(table, key).toLower().split(u' ');
    if (words[0] == "start" || words[0] == "end")
        return StepMark{words[0] == "start" ? Stage::Input : Stage::Reduce};
    StepMark mark{readStage(table, key, words[0].toStdString())};
    bool valid = words.size() == 1;
    if (words.size() == 2)
        mark.taken = words[1].toULongLong(&valid);
    if (!valid)
        throw table.error(
            key, Tr::tr("Expected \"start\", \"end\", a stage, or a stage and a number such as \"sort 3\"."));
    return mark;
}

std::vector<std::size_t> readLines(const TomlTable& scene) {
    std::vector<std::size_t> lines;
    const toml::array* list = scene.has("highlight") ? scene.node("highlight")->as_array() : nullptr;
    if (scene.has("highlight") && !(list && (list->empty() || list->is_homogeneous<std::int64_t>())))
        throw scene.error("highlight", Tr::tr("Expected a list of line numbers."));
    for (std::size_t i = 0; list && i < list->size(); ++i)
        lines.push_back(static_cast<std::size_t>((*list)[i].as_integer()->get()));
    return lines;
}

Question readQuestion(const TomlTable& scene) {
    Question question{.prompt = prose(scene, "question"), .reason = prose(scene, "reason")};
    for (const std::string& choice : scene.texts("choices"))
        question.choices += toQString(choice);
    if (question.choices.size() < 2 || question.choices.size() > 5)
        throw scene.error("choices", Tr::tr("A question needs from two to five choices."));
    scene.require("answer");
    question.answer = static_cast<qsizetype>(*scene.number("answer", 1, question.choices.size())) - 1;
    return question;
}

Claims readClaims(const TomlTable& scene) {
    const TomlTable expect =
        scene.table("expect", {"output", "calls", "findings", "error", "sentence", "solved"});
    return {expect.text("output"),
            expect.number("calls", 0, limits::records),
            expect.has("findings") ? std::optional(expect.texts("findings")) : std::nullopt,
            expect.text("error"),
            expect.text("sentence"),
            expect.text("solved")};
}

/// Reads the scenes in order, keeping the job's tables as the edits so far have left them.
class SceneReader {
public:
    SceneReader(toml::table& file, QString path) : file_(file), path_(std::move(path)) { readJob(); }

    LessonScene read(const TomlTable& table, toml::table& raw, const StepMark& previousStep) {
        applyEdit(table, raw, "edit");
        LessonScene scene{.text = prose(table, "text"),
                          .job = job_,
                          .step = readStep(table, "step").value_or(previousStep),
                          .highlight = readLines(table),
                          .reveal = readStep(table, "reveal"),
                          .claims = readClaims(table)};
        if (const Names focus = table.texts("focus"); !focus.empty())
            std::tie(scene.firstStage, scene.lastStage) = std::minmax(
                {readStage(table, "focus", focus.front()), readStage(table, "focus", focus.back())});
        if (table.has("question") && table.has("task"))
            throw table.error("task", Tr::tr("A scene has a question or a task, and not both."));
        if (table.has("question")) {
            scene.question = readQuestion(table);
        } else if (table.has("task")) {
            table.require("solution");
            applyEdit(table, raw, "solution");
            scene.task = Exercise{prose(table, "task"), prose(table, "hint"), job_};
        } else {
            table.require("text");
        }
        countJobBytes(table);
        return scene;
    }

private:
    void readJob() {
        job_ = jobOfToml(file_, path_);
        job_.origin = {}; // Saving the job must not write over its lesson.
        job_.title =
            lessonText(toQString(file_["lesson"]["title"].value_or(std::string())).simplified()).toStdString();
        // The data is taken out of the tables when it is first seen, so that the scenes share one copy.
        if (toml::value<std::string>* text = file_["input"]["text"].as_string(); text && dataIsNew_) {
            data_ = job_.source.text;
            text->get().clear();
        }
        dataIsNew_ = false;
        job_.source.text = data_;
    }

    /// Each scene holds its own copy of the rest of the job.
    void countJobBytes(const TomlTable& scene) {
        Job rules = job_;
        rules.source.text = {};
        jobBytes_ += formatJob(rules, {}).size();
        if (jobBytes_ > limits::lessonJobBytes)
            throw scene.error("text", fill(Tr::tr("The jobs of a lesson's scenes can be at most %1 MB in all, "
                                                  "without their data. Split the lesson here."),
                                           limits::lessonJobBytes >> 20));
    }

    /// An edit replaces whole tables, except that it changes only the given keys of the input.
    void applyEdit(const TomlTable& scene, toml::table& raw, std::string_view key) {
        if (!scene.has(key))
            return;
        scene.table(key, jobTables);
        for (auto&& [name, node] : *raw[key].as_table()) {
            // Moved rather than copied, because a copy forgets its line.
            if (name != "input" || !node.is_table()) {
                file_.insert_or_assign(name, std::move(node));
                continue;
            }
            dataIsNew_ = node.as_table()->contains("text");
            for (auto&& [setting, value] : *node.as_table())
                file_["input"].as_table()->insert_or_assign(setting, std::move(value));
        }
        readJob();
    }

    toml::table& file_;
    QString path_;
    Job job_;
    SharedText data_;
    bool dataIsNew_ = true;
    std::size_t jobBytes_ = 0;
};

} // namespace

std::optional<Lesson> readLesson(const QString& path) {
    toml::table file = parseToml(readTomlText(path), path);
    if (!file.contains("lesson") && !file.contains("scene"))
        return std::nullopt;
    TomlTable::checkVersion(file, lessonFormatVersion, path);
    SceneReader reader(file, path);
    const TomlTable top(&file, "", path, topLevelKeys());
    const TomlTable about = top.table("lesson", {"id", "title", "summary"});
    about.require("title");
    Lesson lesson{about.text("id").value_or(QFileInfo(path).baseName().toStdString()), path,
                  prose(about, "title"), prose(about, "summary")};
    for (const TomlTable& scene :
         top.tables("scene", {"text", "step", "edit", "highlight", "focus", "question", "choices", "answer",
                              "reason", "reveal", "task", "hint", "solution", "expect"})) {
        if (lesson.scenes.size() == limits::scenes)
            throw scene.error(
                "text", fill(Tr::tr("A lesson can have at most %1 scenes. Split it here."), limits::scenes));
        const StepMark previous = lesson.scenes.empty()
                                      ? StepMark()
                                      : lesson.scenes.back().reveal.value_or(lesson.scenes.back().step);
        lesson.scenes.push_back(reader.read(scene, *file["scene"][lesson.scenes.size()].as_table(), previous));
    }
    if (lesson.scenes.empty())
        throw top.error("lesson", Tr::tr("A lesson needs at least one [[scene]]."));
    return lesson;
}

} // namespace shufflescope
