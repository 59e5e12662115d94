import { readFileSync } from 'node:fs';
import { BlockList, isIP } from 'node:net';
import { plainAddressOf } from '@pavilion/http';
import { codeOf, UsageError } from '@pavilion/runtime';
import type { FastifyRequest } from 'fastify';
import { type CountryResponse, Reader } from 'maxmind';
import type { CountrySettings } from './settings';

/** A two-letter code in capitals, or undefined where it is not known. */
export type CountrySource = (request: FastifyRequest) => string | undefined;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');

/** Anyone can send a header, so it counts only from a trusted proxy. */
function fromHeader(name: string, proxies: readonly string[]): CountrySource {
  const trusted = new BlockList();
  for (const [address = '', bits] of proxies.map((proxy) => proxy.split('/'))) {
    if (bits) trusted.addSubnet(address, Number(bits), familyOf(address));
    else trusted.addAddress(address, familyOf(address));
  }
  return ({ headers, socket: { remoteAddress: peer } }) => {
    const value = headers[name];
    return peer && trusted.check(peer, familyOf(peer)) && typeof value === 'string'
      ? value.trim().toUpperCase()
      : undefined;
  };
}

function fromFile(file: string): CountrySource {
  let reader: Reader<CountryResponse>;
  try {
    reader = new Reader(readFileSync(file));
  } catch (error) {
    const cause =
      codeOf(error) === 'ENOENT' ? 'there is no such file' : 'it is not an unpacked MaxMind database (.mmdb)';
    throw new UsageError(`Cannot read GEOIP_FILE ${file}: ${cause}.`);
  }
  return ({ ip }) => {
    const address = plainAddressOf(ip);
    // A file of IPv4 addresses would answer for the first 32 bits of an IPv6 one.
    const isCovered = isIP(address) !== 0 && isIP(address) <= reader.metadata.ipVersion;
    return isCovered ? reader.get(address)?.country?.iso_code : undefined;
  };
}

/** The header comes first, and the file answers where there is none. */
export function openCountrySource(settings: CountrySettings): CountrySource {
  const { COUNTRY_HEADER, GEOIP_FILE, TRUST_PROXY } = settings;
  const byHeader = COUNTRY_HEADER ? fromHeader(COUNTRY_HEADER, TRUST_PROXY) : undefined;
  const byFile = GEOIP_FILE ? fromFile(GEOIP_FILE) : undefined;
  return (request) => byHeader?.(request) || byFile?.(request);
}
