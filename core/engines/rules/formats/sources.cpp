#include "core/engines/rules/formats/sources.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/engines/rules/language/rule_text.h"
#include "core/io/input/input_file.h"

namespace lw::rules {
namespace {

Specification specificationOfXml(const Sources& sources) {
    Specification specification{.rules = parseRules(sources.rules),
                                .patterns = parsePatterns(sources.patterns),
                                .predicates = {std::make_shared<Library>(parseFunctions(sources.functions))}};
    specification.matchers = sources.matchers ? Functions{std::make_shared<Library>(parseFunctions(*sources.matchers))}
                                              : specification.predicates;
    return specification;
}

Specification specificationOfText(const Sources& sources) {
    ParsedText text =
        parseRuleText(sources.rules, {!sources.predicateClass.isEmpty(), !sources.matcherClass.isEmpty()});
    for (const Source& other : {sources.patterns, sources.functions, sources.matchers.value_or(Source())}) {
        if (!other.text.trimmed().isEmpty()) {
            throw Error({other.name},
                        Tr::tr("cannot be used with a text of rules, which holds its own patterns and functions."));
        }
    }
    const Functions functions{std::make_shared<Library>(std::move(text.library))};
    return {.rules = std::move(text.rules),
            .patterns = std::move(text.patterns),
            .predicates = functions,
            .matchers = functions,
            .streams = std::move(text.streams)};
}

} // namespace

Source readSource(const QString& path) {
    QByteArray bytes;
    io::readText(path, {}, Progress(), [&](QByteArrayView piece) {
        if (bytes.append(piece).size() > limits::ruleTextBytes) {
            throw Error({path}, Tr::tr("is larger than the limit of %1 MiB for rules, patterns or functions.")
                                    .arg(limits::ruleTextBytes / limits::mebibyte));
        }
    });
    // The line end that reading adds.
    bytes.chop(1);
    return {path, QString::fromUtf8(bytes)};
}

Specification specificationOf(const Sources& sources, const Data& data, const ClassLoader& loadClass) {
    Specification specification =
        isRuleText(sources.rules.text) ? specificationOfText(sources) : specificationOfXml(sources);
    specification.kind = data.kind;
    specification.tables = data.tables;
    if (!sources.predicateClass.isEmpty()) {
        specification.predicates.foreign = loadClass(sources.predicateClass, false);
    }
    if (!sources.matcherClass.isEmpty()) {
        specification.matchers.foreign = loadClass(sources.matcherClass, true);
    }
    return specification;
}

} // namespace lw::rules
