#include "app/cli/check_inputs.h"

#include "app/cli/console.h"
#include "core/base/tr.h"
#include "core/io/output_file.h"

#include <QFileInfo>

namespace lw::cli {
namespace {

bool isJavaClass(const QString& path) {
    if (path.endsWith(u".java")) {
        throw Error({path}, Tr::tr("is Java source. Compile it with javac, and name the .class file."));
    }
    return path.endsWith(u".class");
}

QString eitherOption(const Invocation& invocation, const QString& key, const QString& alias) {
    if (invocation.settings.contains(key) && invocation.settings.contains(alias)) {
        throw Error(Tr::tr("-%1 and -%2 are one option. Give only one of them.").arg(key, alias));
    }
    return invocation.settings.value(key, invocation.settings.value(alias)).toString();
}

} // namespace

CheckInputs checkInputsOf(const Invocation& invocation) {
    CheckInputs inputs{.dataFiles = invocation.settings.value("data").toStringList(), .settings = invocation.settings};
    if (const QString kind = eitherOption(invocation, "datatype", "dataType"); !kind.isEmpty()) {
        inputs.settings["datatype"] = kind;
    }
    const auto pathOf = [&](const QString& key) {
        const QString path = invocation.settings.value(key).toString();
        inputs.files << path;
        return path;
    };
    constraints::Sources& sources = inputs.sources;
    const QString rules = pathOf("rules");
    const QString predicates = pathOf("bfuncs");
    if (rules.isEmpty() || predicates.isEmpty()) {
        throw Error(
            Tr::tr("Name the rules with -rules and their functions with -bfuncs. See linkwright-cli check --help."));
    }
    sources.rules = constraints::readSource(rules);
    if (const QString patterns = pathOf("patterns"); !patterns.isEmpty()) {
        sources.patterns = constraints::readSource(patterns);
    }
    if (isJavaClass(predicates)) {
        sources.predicateClass = predicates;
    } else {
        sources.functions = constraints::readSource(predicates);
    }
    if (const QString matchers = pathOf("mfuncs"); isJavaClass(matchers)) {
        sources.matcherClass = matchers;
    } else if (!matchers.isEmpty()) {
        sources.matchers = constraints::readSource(matchers);
    }
    pathOf("replay");
    inputs.files << inputs.dataFiles;
    return inputs;
}

CheckOutputs checkOutputsOf(const Invocation& invocation, const CheckInputs& inputs) {
    const QString named = eitherOption(invocation, "incs", "out");
    CheckOutputs outputs{.result = named.isEmpty() ? QStringLiteral("inconsistencies.txt") : named,
                         .details = invocation.settings.value("details-out").toString()};
    QStringList taken;
    for (const QString& path : {outputs.result, outputs.details, invocation.settings.value("record-out").toString()}) {
        if (path.isEmpty()) {
            continue;
        }
        if (taken.contains(QFileInfo(path).absoluteFilePath())) {
            throw Error({path}, Tr::tr("is named for two outputs. Give each its own file."));
        }
        taken << QFileInfo(path).absoluteFilePath();
        if (path == u"-") {
            invocation.console.yieldToOutput();
        } else {
            io::refuseToOverwrite(path, inputs.files);
        }
    }
    return outputs;
}

constraints::Options checkOptionsOf(const CheckInputs& inputs, const CheckOutputs& outputs) {
    constraints::Options options = constraints::optionsFrom(inputs.settings);
    options.timeline = !outputs.details.isEmpty();
    return options;
}

bool hasFailures(const constraints::Result& result) {
    return std::ranges::any_of(result.rules, [](const auto& rule) {
        return rule->falseWithoutLinks || std::ranges::any_of(rule->findings, &constraints::Finding::violated);
    });
}

} // namespace lw::cli
