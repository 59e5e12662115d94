import {
  type BrandDefinition,
  brandDefaults,
  type FeatureId,
  type GivenBrandField as Given,
} from '@pavilion/contract';

export type Brand<Id extends FeatureId = FeatureId> = Omit<BrandDefinition, 'features'> & { features: Id[] };

export type BrandInput<Id extends FeatureId = FeatureId> = Pick<Brand<Id>, Given> &
  Partial<Omit<Brand, Given | 'registration'>> & { registration?: Partial<Brand['registration']> };

/** Fills in what a brand leaves out. The build checks the result against the contract's schema. */
export const defineBrand = <Id extends FeatureId>(input: BrandInput<Id>): Brand<Id> => ({
  ...brandDefaults(),
  ...input,
  registration: { ...brandDefaults().registration, ...input.registration },
});

/** Where a registration starts. */
export const firstPanelOf = ({ registration }: Brand): 'register' | 'mobileNumber' =>
  registration.form === 'newer' ? 'register' : 'mobileNumber';
