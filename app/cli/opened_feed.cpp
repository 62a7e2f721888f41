#include "app/cli/opened_feed.h"

#include "core/engines/rules/formats/data_input.h"
#include "core/engines/rules/formats/rule_data.h"
#include "core/engines/rules/live/follow.h"

namespace lw::cli {
namespace {

/// A project's own file of the stream gives way to the feed.
void readTablesBeside(OpenedFeed& opened, const Invocation& invocation, const CheckInputs& inputs,
                      const rules::DataNeeds& needs, const Progress& work) {
    const bool areNamed = invocation.settings.contains("data");
    if (areNamed && !needs.hasDataRules) {
        throw Error(Tr::tr("-data is for offline mode. To play a file as a feed, use --replay."));
    }
    for (const rules::DataSource& source : dataSourcesFor(needs, inputs.dataFiles, inputs.settings)) {
        if (areNamed && !source.time.isEmpty()) {
            throw Error(
                Tr::tr("The stream %1 comes from the feed, so --data can only name tables beside it. To take the "
                       "stream from a file, use --follow or --replay.")
                    .arg(source.name));
        }
        if (source.time.isEmpty() && needs.fields.contains(source.name)) {
            opened.tables.push_back(readTable(source, work));
            opened.greeting << opened.tables.back()->notes();
        }
    }
}

void openReplay(OpenedFeed& opened, const rules::DataSource& source, const rules::DataNeeds& needs, double speed,
                const Progress& work) {
    if (needs.hasDataRules) {
        const rules::SharedTable table = readTable(source, work);
        opened.kind = table->kind();
        opened.greeting << table->notes();
        opened.feed = replayOf(table, speed);
    } else {
        const QVariantMap settings = needs.settingsForRecords(source.options);
        const auto reader = std::make_shared<rules::DataReader>(source.files, settings, work);
        opened.kind = reader->outline().kind;
        opened.greeting << reader->outline().notes;
        opened.feed = rules::replayOf([reader] { return reader->next(); }, speed);
    }
    if (opened.kind == rules::DataKind::Tables) {
        throw Error(Tr::tr("A table can be replayed only if its rows have times. Name its time column with --time."));
    }
}

} // namespace

OpenedFeed openFeed(const Invocation& invocation, const CheckInputs& inputs, const rules::Stream* stream,
                    const Progress& work) {
    const QVariantMap& settings = invocation.settings;
    const rules::DataNeeds needs = needsOf(inputs.sources);
    OpenedFeed opened{.kind = stream ? rules::DataKind::Stream : rules::kindOfLines(inputs.settings)};
    readTablesBeside(opened, invocation, inputs, needs, work);
    const QString time = needs.settingsForRecords(inputs.settings).value(keys::time).toString();
    const auto sourceOf = [&](const char* option) {
        rules::DataSource source = rules::dataSourceOf(settings[option].toString());
        source.name = stream ? stream->name : source.name;
        source.time = time;
        source.options = inputs.settings;
        return source;
    };
    if (settings.contains("follow")) {
        for (const char* other : {"replay", "speed", "port", "bind", "record-out"}) {
            if (settings.contains(other)) {
                throw Error(Tr::tr("--%1 cannot be used with --follow.").arg(other));
            }
        }
        opened.feed = followFile(sourceOf("follow"), settings.value("idle").toDouble(), work.threads());
    } else if (settings.contains("replay")) {
        openReplay(opened, sourceOf("replay"), needs, settings.value("speed", 1).toDouble(), work);
    } else {
        const rules::ListenSettings defaults;
        const rules::ListenSettings listening{.address = settings.value("bind", defaults.address).toString(),
                                              .port = quint16(settings.value("port", defaults.port).toUInt()),
                                              .idleSeconds = settings.value("idle").toDouble(),
                                              .recording = settings.value("record-out").toString(),
                                              .kind = opened.kind,
                                              .time = time};
        auto socket = listenOn(listening);
        opened.greeting.prepend(
            Tr::tr("Listening on %1, UDP port %2.").arg(listening.address, QString::number(socket->port())));
        opened.greeting << rules::notesOnIdleOptions({}, inputs.settings);
        opened.feed = std::move(socket);
    }
    return opened;
}

} // namespace lw::cli
