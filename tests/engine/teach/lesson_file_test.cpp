#include "engine/job/hooks.h"
#include "engine/job/job_file.h"
#include "engine/teach/judge.h"
#include "engine/teach/one_file.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace shufflescope::test {
namespace {

constexpr std::string_view yearsLesson = R"(version = 1
lesson.title = "Years"
input = { path = "in.txt", format = "split", header = false, fields = [{ name = "year", type = "int" }, { name = "temp", type = "int" }] }
map.key = ["year", "temp"]
group.by = ["year"]
partition.by = ["year"]
reduce.each = "group"
[[scene]]
task = "Write the hottest."
solution.sort.by = ["year", "temp desc"]
)";

class LessonFile : public testing::Test {
protected:
    Lesson read(const std::string& moreScenes = {}) {
        folder.write("in.txt", "1990 4\n1990 21\n1991 -2\n1991 7\n");
        return readLesson(folder.write("years.toml", std::string(yearsLesson) + moreScenes)).value();
    }

    ScratchFolder folder;
    Progress progress;
};

TEST_F(LessonFile, ScenesBuildOnEachOther) {
    const Lesson lesson =
        read("[[scene]]\ntext = 'No grouping.'\nedit.group = {}\nstep = 'sort 3'\nhighlight = [2, 99]\n");
    EXPECT_EQ(outputOf(lesson.scenes[0].job), "1990\t4\n1991\t-2\n");
    const Trace trace = traceOf(lesson.scenes[1].job);
    EXPECT_EQ(outputOf(trace), "1990\t21\n1990\t4\n1991\t7\n1991\t-2\n");
    EXPECT_EQ(lesson.scenes[1].step.in(viewOf(trace).timeline()), 4U + 4 + 3);
    EXPECT_THAT(highlightedRecords(lesson.scenes[1], viewOf(trace)), testing::ElementsAre(1U));
}

TEST_F(LessonFile, AMistakeNamesItsLine) {
    for (const char* mistake :
         {"edit.sort.by = ['yaer']", "step = 'srot'", "hilight = [1]", "highlight = ['1']"})
        EXPECT_THAT([&] { read(std::string("[[scene]]\ntext = 'x'\n") + mistake); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr("years.toml:13:")))
            << mistake;
}

TEST_F(LessonFile, ScenesShareTheirData) {
    const QString path = folder.write("own.toml", R"(version = 1
lesson.title = "Own data"
input = { format = "lines", text = "b" }
map.key = ["line"]
scene = [{ text = "1" }, { text = "2", edit.partition.reducers = 2 }, { text = "3", edit.input.text = "c" },
         { text = "4", edit.input.skip = 0 }])");
    const std::vector<LessonScene> scenes = readLesson(path).value().scenes;
    EXPECT_EQ(outputOf(scenes[1].job), "b\n");
    EXPECT_EQ(outputOf(scenes[3].job), "c\n");
    EXPECT_EQ(&*scenes[0].job.source.text, &*scenes[1].job.source.text);
    EXPECT_EQ(&*scenes[2].job.source.text, &*scenes[3].job.source.text);
}

TEST_F(LessonFile, ALessonPastItsLimitsIsRefused) {
    const auto refusal = [&](std::string scenes, int more, const char* expected) {
        while (more-- > 0)
            scenes += "[[scene]]\ntext = 'x'\n";
        EXPECT_THAT([&] { read(scenes); }, testing::ThrowsMessage<Error>(testing::HasSubstr(expected)));
    };
    refusal("", 5000, "at most 500 scenes");
    refusal("[[scene]]\ntext = 'x'\nedit.sort.java = '" + std::string(200'000, ' ') + "'\n", 400,
            "at most 16 MB");
}

TEST_F(LessonFile, ATaskIsJudgedByWhatTheJobDoes) {
    const Lesson lesson = read();
    const auto solves = [&](const std::function<void(Job&)>& change) {
        Job job = lesson.scenes[0].job;
        change(job);
        return judge(*lesson.scenes[0].task, traceOf(job), progress).solved;
    };
    EXPECT_FALSE(solves([](Job&) {}));
    EXPECT_TRUE(solves([](Job& job) {
        job.reduce.editForm().columns = {{.field = "year"}, {Aggregate::Max, "temp"}};
    }));
    EXPECT_TRUE(solves([](Job& job) {
        setJava(job, java::Hook::Sort, "return a.year != b.year ? a.year - b.year : b.temp - a.temp;");
    }));
    // The right lines, but only because the ties happen to come in this order.
    EXPECT_FALSE(solves([](Job& job) { job.sort = {.rule = SortByFields{.by = {{"year"}}}, .ties = 1}; }));
}

TEST_F(LessonFile, ALessonAndAJobTravelWithTheirDataInside) {
    const Lesson lesson = read();
    saveLessonWithData(lesson, folder.path("lesson.toml"), progress);
    saveJob(withDataInside(lesson.scenes[0].job, progress), folder.path("job.toml"));
    EXPECT_THROW(saveLessonWithData(lesson, lesson.file, progress), Error);
    folder.write("in.txt", "");
    EXPECT_EQ(outputOf(readLesson(folder.path("lesson.toml"))->scenes[0].task->solution),
              "1990\t21\n1991\t7\n");
    EXPECT_EQ(outputOf(readJob(folder.path("job.toml"))), "1990\t4\n1991\t-2\n");
}

TEST_F(LessonFile, PredictionsHaveTheRightAnswer) {
    Job job = read().scenes[0].job;
    job.partition.reducers = 2;
    const Trace trace = traceOf(job);
    const auto answer = [&](Stage stage, std::size_t index) {
        const std::optional<Question> question = questionBefore(viewOf(trace), {stage, index});
        return question ? question->choices[question->answer].toStdString() : "not asked";
    };
    EXPECT_EQ(answer(Stage::Partition, 2), "reducer 1");
    EXPECT_EQ(answer(Stage::Sort, 2), "(1991, -2)");
    EXPECT_EQ(answer(Stage::Sort, 3), "not asked");
    EXPECT_EQ(answer(Stage::Group, 1), "the same call");
    EXPECT_EQ(answer(Stage::Reduce, 0), "1990  4");
}

} // namespace
} // namespace shufflescope::test
