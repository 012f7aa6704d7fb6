export interface RoomTexts {
  readonly title: string;
  readonly description: string;
  readonly hints?: readonly string[];
  /** The names of the room's new kinds, by kind id. */
  readonly kinds?: Readonly<Record<string, string>>;
}

/** A translation, keyed by chapter id and room id. What it lacks stays in English. */
export interface CampaignTexts {
  readonly standard: RoomTexts;
  readonly chapters: Readonly<Partial<Record<string, string>>>;
  readonly ending: string;
  readonly rooms: Readonly<Partial<Record<string, RoomTexts>>>;
}
