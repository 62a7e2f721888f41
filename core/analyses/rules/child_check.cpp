#include "core/analyses/rules/child_check.h"

#include "core/analyses/rules/feed_check.h"
#include "core/analyses/rules/java_child.h"
#include "core/analyses/rules/wire.h"
#include "core/engines/rules/engine/check.h"
#include "core/engines/rules/formats/rule_data.h"
#include "core/io/output/draft_folder.h"
#include "core/io/output/output_file.h"

namespace lw::analyses {
namespace {

template <typename... Values>
void readWire(const QString& path, const rules::Records* records, Values&... values) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(file.errorString()));
    }
    Wire(file, records).pass(values...);
}

template <typename... Values>
void writeWire(const QString& path, const rules::Records* records, Values... values) {
    io::writeFile(path, [&](QIODevice& file) { Wire(file, records).pass(values...); });
}

struct ChildRequest {
    RulesSetup setup;
    std::optional<rules::Question> question;
    /// In place of the setup's files.
    std::optional<rules::Data> heard;
};

template <typename Answer>
Answer askChild(const ChildRequest& request, const rules::Records* records, const Progress& progress) {
    progress.begin(Tr::tr("Running Java"), 1);
    const io::DraftFolder folder;
    writeWire(folder.filePath("request"), nullptr, request.setup, request.question, request.heard);
    JavaChild(request.setup, folder.path(), [&] { return progress.isCancelled(); }).finish();
    Answer answer;
    readWire(folder.filePath("answer"), records, answer);
    return answer;
}

} // namespace

rules::Result checkInChild(const RulesSetup& setup, const rules::Data& data, const Progress& progress) {
    return askChild<rules::Result>({setup}, data.sets.empty() ? &data.records : nullptr, progress);
}

rules::Explanation explainInChild(const RulesSetup& setup, const rules::Data* heard, const rules::Question& question,
                                  const Progress& progress) {
    return askChild<rules::Explanation>({setup, question, heard ? std::optional(*heard) : std::nullopt}, nullptr,
                                        progress);
}

void answerWindow(const QString& folder, const rules::ClassLoader& loadClass, const Progress& progress) {
    if (folder == JavaChild::overPipes) {
        checkFeedForWindow(loadClass, progress);
        return;
    }
    ChildRequest request;
    readWire(folder + "/request", nullptr, request.setup, request.question, request.heard);
    const RulesSetup& setup = request.setup;
    const rules::Data data =
        request.heard ? *request.heard
                      : rules::readDataFor(needsOf(setup.sources), setup.dataFiles, setup.settings, progress);
    const rules::Program program(specificationOf(setup.sources, data, loadClass));
    if (request.question) {
        writeWire(folder + "/answer", nullptr, explain(program, data, *request.question, progress));
    } else {
        writeWire(folder + "/answer", data.sets.empty() ? &data.records : nullptr,
                  check(program, data, rules::optionsFrom(setup.settings), progress));
    }
}

} // namespace lw::analyses
