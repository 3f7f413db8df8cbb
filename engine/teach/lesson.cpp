#include "engine/teach/lesson.h"

#include "engine/base/text.h"

#include <QDir>

#include <algorithm>

namespace shufflescope {

StepIndex StepMark::in(const Timeline& timeline) const {
    const Range steps = timeline.span(stage);
    return StepIndex(steps.begin + std::min(steps.size(), taken.value_or(steps.size())));
}

std::vector<Lesson> shippedLessons() {
    std::vector<Lesson> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        lessons.push_back(readLesson(file.filePath()).value());
    return lessons;
}

Lesson shippedLesson(const std::string& id) {
    Names ids;
    for (Lesson& lesson : shippedLessons()) {
        if (equalsIgnoringCase(lesson.id, id) || std::to_string(ids.size() + 1) == id)
            return std::move(lesson);
        ids.push_back(lesson.id);
    }
    throw Error(fill(Tr::tr("There is no lesson \"%1\". %2"), excerpt(id), suggestion(id, ids)));
}

QString lessonText(const QString& text) {
    return QCoreApplication::translate("lessons", text.toUtf8().constData());
}

Question translated(Question question) {
    question.prompt = lessonText(question.prompt);
    question.reason = lessonText(question.reason);
    std::ranges::transform(question.choices, question.choices.begin(), lessonText);
    return question;
}

std::vector<RecordId> highlightedRecords(const LessonScene& scene, const Run& run) {
    std::vector<RecordId> records;

    const InputRows& input = run.input();
    const Range firstFile{
        0, firstWhere({0, input.count()}, [&](std::size_t row) { return input.fileOf(RowId(row)) > 0; })};
    for (const std::size_t line : scene.highlight) {
        const RowId row(
            firstWhere(firstFile, [&](std::size_t each) { return input.lineNumber(RowId(each)) >= line; }));
        const Range emitted =
            firstFile.contains(row) && input.lineNumber(row) == line ? run.records().recordsOf(row) : Range();
        for (std::size_t record = emitted.begin; record < std::min(emitted.end, emitted.begin + 30); ++record)
            records.emplace_back(record);
    }
    return records;
}

} // namespace shufflescope
