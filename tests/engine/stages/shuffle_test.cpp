#include "engine/job/job_file.h"
#include "engine/run/kinds/stage_traits.h"
#include "engine/run/queries/counters.h"
#include "engine/run/queries/runs.h"
#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <map>
#include <random>

namespace shufflescope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Job wordJob(const std::string& text, const std::string& settings) {
    return parseJob("version = 1\ninput = { text = '''" + text +
                        "''', format = 'lines' }\n"
                        "map.words = 'line'\nmap.key = ['word']\nmap.value = ['n']\n" +
                        settings,
                    "job.toml");
}

const std::string summing = "reduce = { each = 'group', columns = ['word', 'sum(n)'] }\n";
const std::string poem = "rain sea rain\nwind rain hill\nsea wind sea\nhill sea wind\n";

Job pairJob(const std::string& rows, const std::string& settings) {
    return parseJob(
        "version = 1\ninput = { text = '''" + rows +
            "''', format = 'csv', header = false, fields = [{ name = 'k' }, { name = 'v', type = 'int' }] }\n"
            "map.key = ['k']\nmap.value = ['v']\n" +
            settings,
        "job.toml");
}

std::size_t counterOf(const shufflescope::Run& run, std::string_view id) {
    for (const Counter& counter : counters(run))
        if (counter.id == id)
            return counter.value;
    ADD_FAILURE() << id;
    return 0;
}

/// String.hashCode is not Text's, which starts from 1.
std::size_t hadoopPartition(const std::string& text, std::size_t reducers) {
    std::uint32_t hash = 1;
    for (const char c : text)
        hash = 31 * hash + static_cast<std::uint32_t>(c);
    return (hash & 0x7FFFFFFFU) % reducers;
}

/// A word count, done as Hadoop's documentation tells it.
struct WordCountModel {
    using Counts = std::map<std::string, int>;

    WordCountModel(const std::vector<std::vector<std::string>>& tasks, std::size_t spill, std::size_t reducers)
        : parts(reducers) {
        Counts all;
        for (const std::vector<std::string>& words : tasks) {
            std::vector<Counts> spills;
            Counts merged;
            for (std::size_t i = 0; i < words.size(); ++i) {
                if (i % spill == 0)
                    spills.emplace_back();
                ++spills.back()[words[i]];
                ++merged[words[i]];
                ++all[words[i]];
            }
            std::size_t spilled = 0;
            for (const Counts& counts : spills)
                spilled += counts.size();
            const bool again = spills.size() >= 3;
            combineInput += words.size() + (again ? spilled : 0);
            combineOutput += spilled + (again ? merged.size() : 0);
            copied += again ? merged.size() : spilled;
        }
        for (const auto& [word, count] : all)
            parts[hadoopPartition(word, reducers)] += word + "\t" + std::to_string(count) + "\n";
    }

    std::vector<std::string> parts;
    std::size_t combineInput = 0;
    std::size_t combineOutput = 0;
    std::size_t copied = 0;
};

/// Every record is made from records of its own key, and every step and record has its sentence.
void expectWholeStory(const shufflescope::Run& run) {
    const auto keyOf = [&](RecordId record) {
        const auto [columns, index] = run.fieldsOf(record);
        return toString(columns.key.front().column->at(index));
    };
    for (const StageView& stage : run.stages().subspan(2)) {
        for (std::size_t position = 0; position < stage.size(); ++position) {
            const RecordId record = stage.recordAt(position);
            const Range parents = run.parentsOf(stage.kind, Position(position));
            ASSERT_FALSE(parents.empty());
            for (std::size_t parent = parents.begin; parent < parents.end; ++parent) {
                const RecordId from = run.before(stage.kind)->recordAt(parent);
                EXPECT_EQ(keyOf(from), keyOf(record));
                EXPECT_TRUE(run.areRelated(from, record));
            }
            EXPECT_FALSE(traitsOf(stage.kind).why(run, record).isEmpty());
        }
        for (std::size_t step = 0; step < traitsOf(stage.kind).steps(run); ++step) {
            EXPECT_FALSE(traitsOf(stage.kind).narrate(run, step).isEmpty());
            traitsOf(stage.kind).ask(run, step);
        }
    }
}

TEST(Shuffle, CountsWordsAsTheModelDoesWithAnyTasksAndSpills) {
    for (unsigned seed = 0; seed < 120 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const ScratchFolder folder;
        std::vector<std::vector<std::string>> tasks(1 + random() % 4);
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            std::string text;
            for (std::size_t left = 1 + random() % 14; left > 0; --left) {
                tasks[task].emplace_back(1 + random() % 2, static_cast<char>('a' + random() % 4));
                text += tasks[task].back() + (random() % 3 == 0 ? "\n" : " ");
            }
            folder.write(QStringLiteral("in%1.txt").arg(task), text);
        }
        const std::size_t spill = 1 + random() % 9;
        const std::size_t reducers = 1 + random() % 3;
        std::string plain = "version = 1\ninput.format = 'lines'\ninput.path = [";
        for (std::size_t task = 0; task < tasks.size(); ++task)
            plain.append("'in").append(std::to_string(task)).append(".txt',");
        plain.append("]\nmap = { words = 'line', key = ['word'], value = ['n'], spill = ")
            .append(std::to_string(spill))
            .append(" }\npartition.reducers = ")
            .append(std::to_string(reducers))
            .append("\n")
            .append(summing);
        const WordCountModel model(tasks, spill, reducers);

        const Job without = parseJob(plain, folder.path("job.toml"));
        EXPECT_EQ(partsOf(traceOf(without)), model.parts);
        expectWholeStory(runOf(without));
        const Job with = parseJob(plain + (seed % 2 == 0 ? "combine.columns = ['sum(n)']"
                                                         : "combine.java = 'int sum = 0; for (Value v : "
                                                           "values) sum += v.n; write(key.word, sum);'"),
                                  folder.path("job.toml"));
        EXPECT_EQ(partsOf(traceOf(with)), model.parts);
        const shufflescope::Run run = runOf(with);
        EXPECT_EQ(counterOf(run, "combine_input_records"), model.combineInput);
        EXPECT_EQ(counterOf(run, "combine_output_records"), model.combineOutput);
        EXPECT_EQ(counterOf(run, "copied_records"), model.copied);
        expectWholeStory(run);
    }
}

TEST(Shuffle, ALineThatStartsOnABoundaryBelongsToTheSplitBefore) {
    // Four lines of 4 bytes, cut at byte 8: Hadoop's first reader goes on through the third line.
    const shufflescope::Run run = runOf(pairJob("a,1\nb,2\nc,3\nd,4\n", "map.tasks = 2"));
    EXPECT_THAT(run.stage(Stage::Input).laneStarts, ElementsAre(0, 3, 4));
}

TEST(Shuffle, OneTaskWithoutACombinerHasSixStages) {
    EXPECT_EQ(runOf(wordJob(poem, summing)).stages().size(), 6);
    EXPECT_TRUE(runOf(wordJob(poem, "map.tasks = 2\n" + summing)).has(Stage::Merge));
}

TEST(Shuffle, TiesFollowTheOrderOfFetching) {
    const std::string rows = "a,1\na,2\na,3\na,4\n";
    EXPECT_EQ(outputOf(pairJob(rows, "map.tasks = 2")), "a\t1\na\t2\na\t3\na\t4\n");
    EXPECT_EQ(outputOf(pairJob(rows, "map.tasks = 2\ncopy.order = [1, 0]")), "a\t4\na\t1\na\t2\na\t3\n");
}

TEST(Shuffle, WhatACombinerWritesIsNotSortedAgain) {
    EXPECT_EQ(outputOf(pairJob("a,1\nb,2\n",
                               R"(combine.java = 'for (Value v : values) write(v.v == 1 ? "z" : "y", v.v);')")),
              "z\t1\ny\t2\n");
}

TEST(Shuffle, AnAverageOfAveragesIsWhatHadoopWouldWrite) {
    // (1 + 2 + 3) / 3 = 2 in the first task, and 10 in the second.
    EXPECT_EQ(outputOf(pairJob("a,1\na,2\na,3\na,10", "map.tasks = 2\ncombine.columns = ['avg(v)']")),
              "a\t2\na\t10\n");
}

TEST(Shuffle, ACombinerMustWriteTheMappersTypes) {
    EXPECT_THAT(outputOf(pairJob("a,2000000000\na,2000000000\n", "combine.columns = ['sum(v)']")),
                HasSubstr("cannot hold"));
}

TEST(Shuffle, WithoutReducersEachTaskWritesItsRecordsUnsorted) {
    EXPECT_THAT(partsOf(traceOf(pairJob("d,1\nc,2\nb,3\na,4\n", "map.tasks = 2\npartition.reducers = 0"))),
                ElementsAre("d\t1\nc\t2\nb\t3\n", "a\t4\n"));
}

} // namespace
} // namespace shufflescope::test
